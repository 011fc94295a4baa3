import type { AgentActor } from "@/lib/meeting/actor";
import { attendeeOf, hasCalendar, slotAt, slotClashes } from "@/lib/meeting/evidence";
import { isHeld } from "@/lib/meeting/holds";
import { rangeOf, requiredOf } from "@/lib/meeting/intent";
import { checkedTimes, limitsFor } from "@/lib/meeting/limits";
import { fieldRefusal } from "@/lib/meeting/refusal";
import type { Scene } from "@/lib/meeting/scene";
import { sceneFor, type Search } from "@/lib/queries/find-times";
import { contains, covers, type Instant, type Interval, overlaps } from "@/lib/time/intervals";

type OwnSearch = Omit<Search, "organizerId">;

/** Refuses times that freshly read calendars or working hours rule out. */
export async function requireOfferable(
  actor: AgentActor,
  search: OwnSearch,
  starts: Instant[],
): Promise<void> {
  if (starts.length === 0) return;
  const scene = await sceneFor(actor, { ...search, organizerId: actor.personId });
  for (const slot of checkedTimes(scene, starts, limitsFor(actor, scene.facts))) {
    const unfree = unfreeAt(scene, slot);
    if (!unfree) continue;
    const cause = unfree.offHours.some((off) => overlaps(off, slot))
      ? "is outside the hours, notice or buffers of someone required"
      : "is not known to be free, because a required calendar could not be read";
    const message = `Time ${starts.indexOf(slot.start) + 1} ${cause}.`;
    throw fieldRefusal("time_not_free", "times", message);
  }
}

/** Those of the starts that could still be offered. */
export async function stillOfferable(
  actor: AgentActor,
  search: OwnSearch,
  starts: Instant[],
): Promise<Instant[]> {
  if (starts.length === 0) return [];
  const scene = await sceneFor(actor, { ...search, organizerId: actor.personId });
  return starts.filter((start) => {
    const slot = slotAt(scene, start);
    const inRange = start > scene.facts.now && contains(rangeOf(scene.intent), slot);
    return inRange && !slotClashes(scene, slot) && !unfreeAt(scene, slot) && !isHeld(scene, slot);
  });
}

function unfreeAt(scene: Scene, slot: Interval) {
  return requiredOf(scene.intent)
    .filter(({ personId }) => hasCalendar(scene, personId))
    .map((person) => attendeeOf(scene, person))
    .find(({ free }) => !covers(free, slot));
}
