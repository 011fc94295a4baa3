import { contains } from "@/lib/time/intervals";
import { startMove } from "../booking/move";
import { planEvent, samePlan } from "../booking/plan";
import { slotAt } from "../evidence";
import { rangeOf, requiredOf } from "../intent";
import type { Blocker } from "../state";
import type { Step } from "../step";
import { stoppedBlocker } from "./blockers";
import { requestWrite } from "./request-write";

/** Brings a booked event into line with a revision that was signed after it. */
export function followRevision(step: Step): Blocker | null {
  const { meeting, intent } = step;
  const { booking, operation, move, phase } = meeting;
  if (!booking || operation || move || phase !== "booked") return null;
  if (booking.revision === meeting.revisionNumber || booking.problem) return null;

  const slot = slotAt(step, booking.payload.start);
  const agreed = booking.guests.filter(({ optional }) => !optional).map(({ personId }) => personId);
  const everyoneAgreed = requiredOf(intent).every(({ personId }) => agreed.includes(personId));
  if (!everyoneAgreed || slot.end !== booking.payload.end || !contains(rangeOf(intent), slot)) {
    startMove(step, booking, true);
    return null;
  }
  if (samePlan(booking, planEvent(step, slot))) {
    booking.revision = meeting.revisionNumber;
    return null;
  }
  if (!intent.allowed.update) return { code: "action_not_allowed" };
  if (!meeting.stopped) requestWrite(step, { kind: "update", slot, notAfter: slot.end });
  return stoppedBlocker(step);
}
