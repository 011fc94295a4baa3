import { z } from "zod";
import { PHASES } from "@/lib/meeting/state";
import { type Interval, iso } from "@/lib/time/intervals";

export const utc = z.iso.datetime();

export const span = z.strictObject({ start: utc, end: utc });

export const phase = z
  .enum(PHASES)
  .describe("Only booked and completed mean that an event was written and read back.");

export const version = z.int().describe("Grows with every change. Pass it to wait_for_change.");

export const actorKind = z.enum([
  "member",
  "agent",
  "participant",
  "system",
  "operator",
  "anonymous",
]);

export function spanOf({ start, end }: Interval): z.infer<typeof span> {
  return { start: iso(start), end: iso(end) };
}
