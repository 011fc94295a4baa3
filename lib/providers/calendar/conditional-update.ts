import { CalendarError, type CalendarEvent, type WriteResult } from "./types";

const ROUNDS = 3;

/**
 * Writes only over the version that was just read. `write` answers null if that version is stale,
 * as it is after any RSVP. Nothing was written then, so the event is read and judged again.
 */
export async function conditionalUpdate<Stored>(
  sequence: number,
  read: () => Promise<{ event: CalendarEvent; stored: Stored } | null>,
  write: (stored: Stored) => Promise<WriteResult | null>,
): Promise<WriteResult> {
  for (let round = 0; round < ROUNDS; round++) {
    const current = await read();
    if (!current || current.event.deleted) throw new CalendarError("event_gone");
    if ((current.event.sequence ?? -1) >= sequence) return { eventId: current.event.id };
    const result = await write(current.stored);
    if (result) return result;
  }
  throw new CalendarError("unavailable", { uncertain: false });
}
