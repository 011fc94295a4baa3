import { formatDateRange, formatDuration, formatInstant, formatSlot } from "@/lib/time/format";
import type { Interval } from "@/lib/time/intervals";
import { offsetAt } from "@/lib/time/zones";
import { canonical } from "../canonical";
import type { Tools } from "../facts";
import { displayName, type Intent } from "../intent";
import type { Blanks, Message, MessageKind, Question } from "./state";

/** One mail's words, before they are laid out as text or HTML. */
export interface Letter {
  subject: string;
  greeting: string;
  lead: string[];
  /** Numbered, each in the reader's zone and, where it differs, the organizer's. */
  choices: { main: string; aside: string | null }[];
  closing: string[];
  /** The label of the link, if the mail has one. */
  action: string | null;
  footer: string;
}

export interface Links {
  answer: string;
  optOut: string;
}

/** What previews show and approvals cover, so that neither ever holds a token. */
export const PLACEHOLDERS: Links = { answer: "[their link]", optOut: "[their opt-out link]" };

type Body = Pick<Letter, "subject" | "lead" | "closing" | "action">;

const VIDEO = { meet: "Google Meet", teams: "Microsoft Teams", zoom: "Zoom", link: "a video call" };

export const QUESTIONS: Record<Question["about"], string> = {
  date: "Which date did you mean?",
  zone: "Which time zone did you mean?",
  time: "Which time did you mean?",
  unclear: "Which days and times suit you?",
  confirm: "Is this when you are free?",
};

/** The fixed templates. Neither the private purpose nor an agent's note can reach them. */
const TEMPLATES: Record<MessageKind, (blanks: Blanks, intent: Intent) => Body> = {
  ask: (blanks, intent) => ({
    subject: `When are you free? ${intent.title}`,
    lead: introduction(blanks, intent),
    closing: [whenFree(blanks, intent), answerBy(blanks)],
    action: "Give your times",
  }),
  offer: (blanks, intent) => ({
    subject: `Pick a time: ${intent.title}`,
    lead: [...introduction(blanks, intent), "Would one of these times work?"],
    closing: [PICK, answerBy(blanks)],
    action: "Pick a time",
  }),
  reminder: (blanks, intent) => ({
    subject: `Reminder: ${intent.title}`,
    lead: [`${who(blanks, intent)} is still hoping to find a time for ${what(intent)}.`],
    closing: [blanks.times.length > 0 ? PICK : whenFree(blanks, intent), answerBy(blanks)],
    action: blanks.times.length > 0 ? "Pick a time" : "Give your times",
  }),
  question: ({ question }, intent) => ({
    subject: `One question: ${intent.title}`,
    lead: [
      `Thank you for your reply about "${intent.title}". ${QUESTIONS[question?.about ?? "unclear"]}`,
    ],
    closing: [
      question?.choices.length
        ? "Reply with the number, or with the days and times that you meant."
        : `Reply with days and times in ${formatDateRange(intent.from, intent.to)}.`,
    ],
    action: "Answer on the page",
  }),
  link: (blanks, intent) => ({
    subject: `Your link: ${intent.title}`,
    lead: introduction(blanks, intent),
    closing: [
      "This link is yours alone, so please do not forward it.",
      "If a reply by mail could not be verified as yours, you can confirm it there.",
    ],
    action: "Open your page",
  }),
  confirm: (blanks, intent) => ({
    subject: `Ready to book: ${intent.title}`,
    lead: [
      `This time fits everyone required for ${what(intent)}. ${who(blanks, intent)} lets you book it.`,
    ],
    closing: [],
    action: "Review and book",
  }),
  invitation: (blanks, intent) => ({
    subject: `${blanks.event?.sequence ? "Updated invitation" : "Invitation"}: ${blanks.event?.title}`,
    lead: [
      `${who(blanks, intent)} invites you to "${blanks.event?.title}".`,
      ...eventLines(blanks, intent),
    ],
    closing: ["The invitation is attached, for your calendar."],
    action: "See the meeting, or ask for another time",
  }),
  cancellation: (blanks, intent) => ({
    subject: `Cancelled: ${blanks.event?.title}`,
    lead: [
      `${who(blanks, intent)} has cancelled your invitation to "${blanks.event?.title}".`,
      ...eventLines(blanks, intent).slice(0, 1),
    ],
    closing: [],
    action: null,
  }),
};

const PICK = "Reply with the number of each time that works, or with other times that suit you.";

function who({ delegate }: Blanks, { organizer }: Intent): string {
  const name = displayName(organizer);
  return delegate ? `${displayName(delegate)}, on behalf of ${name},` : name;
}

function what({ title, durationMinutes, location: { kind, text } }: Intent): string {
  const where = kind === "none" ? "" : `, ${kind === "place" ? text : VIDEO[kind]}`;
  return `"${title}" (${formatDuration(durationMinutes)}${where})`;
}

function introduction(blanks: Blanks, intent: Intent): string[] {
  const wish = blanks.moving ? "find another time for" : "arrange";
  const first = `${who(blanks, intent)} would like to ${wish} ${what(intent)}.`;
  return intent.description ? [first, intent.description] : [first];
}

function whenFree({ zone }: Blanks, { from, to }: Intent): string {
  return (
    `When are you free in ${formatDateRange(from, to)}? You can simply reply with days and times. ` +
    `They are read as ${zone.replaceAll("_", " ")} time unless you name another zone.`
  );
}

function answerBy({ deadline, zone }: Blanks): string {
  return `Please answer by ${formatInstant(deadline, zone)}.`;
}

function eventLines({ event, zone }: Blanks, intent: Intent): string[] {
  if (!event) return [];
  const { main, aside } = inBothZones([event], zone, intent);
  const when = `When: ${main}${aside ? `\n${aside}` : ""}`;
  return event.where ? [when, `Where: ${event.where}`] : [when];
}

function inBothZones(slots: Interval[], zone: string, intent: Intent): Letter["choices"][number] {
  const list = (name: string) => slots.map((slot) => formatSlot(slot, name)).join("; ");
  const differs = slots.some(({ start }) => offsetAt(zone, start) !== offsetAt(intent.zone, start));
  const aside = differs ? `For ${displayName(intent.organizer)}: ${list(intent.zone)}` : null;
  return { main: list(zone), aside };
}

export function composeLetter(blanks: Blanks, intent: Intent): Letter {
  const { kind, to, zone, times, question, threaded, organization, link } = blanks;
  const body = TEMPLATES[kind](blanks, intent);
  const name = to.length === 1 ? to[0]?.name : "";
  const choices = question?.choices ?? times.map((time) => [time]);
  const { organizer, thread } = intent;
  return {
    ...body,
    subject: threaded && thread ? thread.subject : body.subject,
    greeting: name ? `Hello ${name},` : "Hello,",
    choices: choices.map((slots) => inBothZones(slots, zone, intent)),
    action: link === "none" ? null : body.action,
    footer: `Sent by Parley, the scheduling assistant of ${organization}, for ${displayName(organizer)} (${organizer.email}).`,
  };
}

export function optOutLine({ kind, link }: Blanks): string | null {
  if (kind === "cancellation") return null;
  return link === "personal"
    ? "To get no more of this mail:"
    : 'To get no more of this mail, reply "unsubscribe".';
}

export function letterText(blanks: Blanks, intent: Intent, links: Links = PLACEHOLDERS): string {
  const { greeting, lead, choices, closing, action, footer } = composeLetter(blanks, intent);
  const numbered = choices.map(
    ({ main, aside }, i) => `${i + 1}. ${main}${aside ? `\n   ${aside}` : ""}`,
  );
  const optOut = [optOutLine(blanks), blanks.link === "personal" && links.optOut]
    .filter(Boolean)
    .join("\n");
  const paragraphs = [
    greeting,
    ...lead,
    numbered.join("\n"),
    ...closing,
    action && `${action}:\n${links.answer}`,
    `-- \n${footer}\n${optOut}`.trimEnd(),
  ];
  return `${paragraphs.filter(Boolean).join("\n\n")}\n`;
}

/** A hash of the recipients, sender and words of a mail. */
export function messageDigest(
  message: Message,
  intent: Intent,
  tools: Pick<Tools, "hash">,
): string {
  const { id, salt, to, cc, route } = message;
  const { subject } = composeLetter(message, intent);
  return tools.hash(canonical([id, salt, to, cc, route, subject, letterText(message, intent)]));
}
