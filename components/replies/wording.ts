import type { Understood } from "@/lib/meeting/deciders/apply-reply";
import type { Refused } from "@/lib/replies/read-reply";

const OUTCOMES: Record<Understood["outcome"], string> = {
  windows: "The reply gives times.",
  unavailable: "The reply rules out times, and offers none.",
  clarify: "The times in the reply are not clear.",
  decline: "The reply declines the meeting.",
  opt_out: "The reply asks for no more mail.",
  none: "The reply says nothing about times.",
  error: "Parley could not read the reply.",
};

const REQUESTS: Record<string, string> = {
  duration: "change the length",
  attendees: "change who attends",
  booking: "book it",
  dates: "change the dates",
  location: "change the place",
  instructions: "override the organizer",
  other: "change something else",
} satisfies Record<Refused, string>;

export function summaryOf({ outcome, wantsAnotherTime }: Understood): string {
  return `${OUTCOMES[outcome]}${wantsAnotherTime ? " It asks for another time." : ""}`;
}

export function refusalOf({ refused }: { refused: string[] }): string | null {
  if (refused.length === 0) return null;
  const requests = new Intl.ListFormat("en").format(refused.map((code) => REQUESTS[code] ?? code));
  return `It also asks to ${requests}. Only the organizer decides that, so it has no effect.`;
}
