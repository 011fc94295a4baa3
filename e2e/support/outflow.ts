import type { Sandbox } from "@/e2e/sandbox";
import { PLACEHOLDERS } from "@/lib/meeting/outreach/letter";
import type { ParsedMail } from "@/lib/providers/mail/parse";

/** Mail that left by any stand-in, but for Parley's notices to the organizer alone. */
export function mailsOut(sandbox: Sandbox, organizer: { email: string }): ParsedMail[] {
  const { resend, gmail, outlook } = sandbox;
  return [...(resend?.sent ?? []), ...gmail.sent(), ...outlook.sent()]
    .map(({ parsed }) => parsed)
    .filter(({ to, cc }) => [...to, ...cc].some(({ email }) => email !== organizer.email));
}

/** Everything that has reached a provider and that someone else could notice. */
export function outflow(sandbox: Sandbox, organizer: { email: string }) {
  const { google, microsoft, zoom } = sandbox;
  return {
    mails: mailsOut(sandbox, organizer).length,
    invitations: google.calendars.notices.length + microsoft.calendars.notices.length,
    calendarWrites: google.counters().writes + microsoft.counters().writes,
    videoWrites: zoom.server.calls("rooms.create", "rooms.update", "rooms.delete").length,
  };
}

/** A mail's text as a preview has it. */
export function withPlaceholders(text: string): string {
  return text
    .replace(/http\S+\/stop/, PLACEHOLDERS.optOut)
    .replace(/http\S+/, PLACEHOLDERS.answer)
    .replaceAll("\r\n", "\n");
}
