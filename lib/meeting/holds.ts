import { type Instant, type Interval, overlaps } from "@/lib/time/intervals";
import type { Actor } from "./actor";
import { hasCalendar, slotAt } from "./evidence";
import { requiredOf } from "./intent";
import { fieldRefusal } from "./refusal";
import { personOf, type Scene } from "./scene";

/** An outsider's offers from other organizers are left out: they are none of this one's business. */
export function isHeld(scene: Scene, slot: Interval): boolean {
  return requiredOf(scene.intent).some(
    ({ personId }) =>
      hasCalendar(scene, personId) &&
      personOf(scene, personId).holds.some((hold) => overlaps(hold, slot)),
  );
}

/** A person may offer one time twice if they want to. An agent may not. */
export function checkAgentHolds(scene: Scene, actor: Actor, starts: Instant[]): void {
  if (actor.kind !== "agent") return;
  const held = starts.findIndex((start) => isHeld(scene, slotAt(scene, start)));
  if (held < 0) return;
  throw fieldRefusal("time_held", "times", `Time ${held + 1} is held by another meeting's offer.`);
}
