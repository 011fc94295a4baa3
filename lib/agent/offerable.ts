import type { AgentActor } from "@/lib/meeting/actor";
import { attendeeOf, hasCalendar, slotAt, slotClashes } from "@/lib/meeting/evidence";
import { rangeOf, requiredOf } from "@/lib/meeting/intent";
import { checkedTimes, limitsFor } from "@/lib/meeting/limits";
import { fieldRefusal } from "@/lib/meeting/refusal";
import { personOf, type Scene } from "@/lib/meeting/scene";
import { sceneFor, type Search } from "@/lib/queries/find-times";
import { contains, covers, type Instant, type Interval, overlaps } from "@/lib/time/intervals";

type OwnSearch = Omit<Search, "organizerId">;

const OBSTACLES = {
  off_hours: ["time_not_free", "is outside the hours, notice or buffers of someone required"],
  unknown: ["time_not_free", "is not known to be free: a required calendar could not be read"],
  held: ["time_held", "is held by another meeting's offer"],
} as const;

/** Refuses times that freshly read calendars, working hours or other meetings' offers rule out. */
export async function requireOfferable(
  actor: AgentActor,
  search: OwnSearch,
  starts: Instant[],
): Promise<void> {
  if (starts.length === 0) return;
  const scene = await sceneFor(actor, { ...search, organizerId: actor.personId });
  for (const slot of checkedTimes(scene, starts, limitsFor(actor, scene.facts))) {
    const obstacle = obstacleAt(scene, slot);
    if (!obstacle) continue;
    const [code, cause] = OBSTACLES[obstacle];
    const message = `Time ${starts.indexOf(slot.start) + 1} ${cause}. find_times gives others.`;
    throw fieldRefusal(code, "times", message);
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
    return inRange && !slotClashes(scene, slot) && !obstacleAt(scene, slot);
  });
}

/** An outsider's offers from other organizers are left out: they are none of this agent's business. */
export function isHeld(scene: Scene, slot: Interval): boolean {
  return withCalendars(scene).some(({ personId }) =>
    personOf(scene, personId).holds.some((hold) => overlaps(hold, slot)),
  );
}

function obstacleAt(scene: Scene, slot: Interval): keyof typeof OBSTACLES | null {
  const people = withCalendars(scene).map((person) => attendeeOf(scene, person));
  const unfree = people.find(({ free }) => !covers(free, slot));
  if (unfree) return unfree.offHours.some((off) => overlaps(off, slot)) ? "off_hours" : "unknown";
  return isHeld(scene, slot) ? "held" : null;
}

function withCalendars(scene: Scene) {
  return requiredOf(scene.intent).filter(({ personId }) => hasCalendar(scene, personId));
}
