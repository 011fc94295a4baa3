import type { Instant, Interval } from "@/lib/time/intervals";
import type { LocalDate } from "@/lib/time/zones";

export interface ModelContext {
  receivedAt: Instant;
  participantZone: string;
  organizerZone: string;
  /** The meeting's date range, inclusive, in the organizer's zone. */
  from: LocalDate;
  to: LocalDate;
  durationMinutes: number;
}

export type ModelReading =
  | { windows: Interval[]; blackouts: Interval[] }
  | { fault: "timeout" | "malformed" | "unavailable" };

export interface ReplyModel {
  /** Makes one attempt, and never throws. What it finds is a guess until the writer confirms it. */
  read(newText: string, context: ModelContext): Promise<ModelReading>;
}
