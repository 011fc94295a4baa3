import type { AgentActor } from "@/lib/meeting/actor";
import { attendeeOf, hasCalendar } from "@/lib/meeting/evidence";
import { requiredOf } from "@/lib/meeting/intent";
import { checkedTimes, limitsFor } from "@/lib/meeting/limits";
import { fieldRefusal } from "@/lib/meeting/refusal";
import { personOf, type Scene } from "@/lib/meeting/scene";
import { sceneFor, type Search } from "@/lib/queries/find-times";
import { covers, type Instant, type Interval, overlaps } from "@/lib/time/intervals";

/** Refuses times that freshly read calendars, working hours or other meetings' offers rule out. */
export async function requireOfferable(
  actor: AgentActor,
  search: Omit<Search, "organizerId">,
  starts: Instant[],
): Promise<void> {
  if (starts.length === 0) return;
  const scene = await sceneFor(actor, { ...search, organizerId: actor.personId });
  const people = withCalendars(scene).map((person) => attendeeOf(scene, person));
  for (const slot of checkedTimes(scene, starts, limitsFor(actor, scene.facts))) {
    const time = `Time ${starts.indexOf(slot.start) + 1}`;
    const unfree = people.find(({ free }) => !covers(free, slot));
    if (unfree) {
      const cause = unfree.offHours.some((off) => overlaps(off, slot))
        ? "is outside the hours, notice or buffers of someone required"
        : "is not known to be free, because a required calendar could not be read";
      throw fieldRefusal("time_not_free", "times", `${time} ${cause}.`);
    }
    if (isHeld(scene, slot)) {
      throw fieldRefusal("time_held", "times", `${time} is held by another meeting's offer.`);
    }
  }
}

/** An outsider's offers from other organizers are left out: they are none of this agent's business. */
export function isHeld(scene: Scene, slot: Interval): boolean {
  return withCalendars(scene).some(({ personId }) =>
    personOf(scene, personId).holds.some((hold) => overlaps(hold, slot)),
  );
}

function withCalendars(scene: Scene) {
  return requiredOf(scene.intent).filter(({ personId }) => hasCalendar(scene, personId));
}
