import type { Change } from "@/lib/slots/types";
import { formatDay, formatDuration, formatSlot } from "@/lib/time/format";
import { contactsOf, displayName, type Intent } from "./intent";

/** A suggested change as one sentence, with the time that it opens in the reader's zone. */
export function describeChange(change: Change, intent: Intent, zone: string): string {
  const when = formatSlot(change.slot, zone);
  const name = (id: string) =>
    displayName(
      contactsOf(intent).find(({ personId }) => personId === id) ?? { name: "", email: "" },
    );
  const remedy = (personId: string) =>
    personId === intent.organizer.personId
      ? "Use that time all the same."
      : "Ask them about that one time.";
  switch (change.kind) {
    case "shorter":
      return `${formatDuration(change.durationMinutes)} would fit on ${when}.`;
    case "later":
      return `With dates up to ${formatDay(change.to)}, it would fit on ${when}.`;
    case "outside_hours":
      return `${when} is clear, but outside the hours of ${name(change.personId)}. ${remedy(change.personId)}`;
    case "ask_one":
      return `Only ${name(change.personId)} blocks ${when}. ${remedy(change.personId)}`;
    case "substitute":
      return `With ${name(change.substituteId)} in place of ${name(change.personId)}, it would fit on ${when}.`;
    case "make_optional":
      return `With ${name(change.personId)} optional, it would fit on ${when}.`;
  }
}
