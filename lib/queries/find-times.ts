import { randomUUID } from "node:crypto";
import { loadFacts } from "@/lib/commands/store/load-facts";
import { contactOf, type Named } from "@/lib/commands/store/people";
import { readSources } from "@/lib/connections/read-sources";
import { db } from "@/lib/db/client";
import type { Actor } from "@/lib/meeting/actor";
import { sourcesOf } from "@/lib/meeting/evidence";
import { scopeOfIntent } from "@/lib/meeting/facts";
import {
  attendeesOf,
  INTENT_DEFAULTS,
  type Intent,
  type Participant,
  readRangeOf,
} from "@/lib/meeting/intent";
import { checkLimits, limitsFor } from "@/lib/meeting/limits";
import { blankParty } from "@/lib/meeting/outreach/state";
import { type Scene, zoneOf } from "@/lib/meeting/scene";
import { blankMeeting } from "@/lib/meeting/state";
import { MINUTE } from "@/lib/time/intervals";
import { dateRange } from "@/lib/time/zones";
import { readMeeting, requirePermission } from "./access";
import { currentPolicy } from "./current-policy";

export { timesToOffer } from "@/lib/meeting/outreach/ask";

/** Searching as one types must not read a provider on every key. */
const READS_SHARED_FOR = 2 * MINUTE;

export type Search = Pick<Intent, "durationMinutes" | "from" | "to" | "zone"> &
  Partial<Omit<Intent, "organizer" | "participants">> & {
    organizerId: string;
    participants: (Named & Pick<Participant, "role">)[];
    /** Search with this meeting's answers, and without its own holds in the way. */
    meetingId?: string;
  };

/**
 * A scene for a meeting that may not exist yet, with calendars read lately. It stores nothing.
 * `problemOf` and `timesToOffer` take it from there.
 */
export async function sceneFor(actor: Actor, search: Search): Promise<Scene> {
  const { organizerId, participants, meetingId, ...fields } = search;
  const standing = await requirePermission(actor, "find_times", { ownerId: organizerId });
  const now = Date.now();
  checkLimits(search, limitsFor(actor, { policy: await currentPolicy(), standing }), now);
  const stored = meetingId ? (await readMeeting(actor, meetingId)).meeting : null;
  const meeting =
    stored?.organizerId === organizerId ? stored : blankMeeting(randomUUID(), organizerId, now);

  const organizer = await contactOf(db(), organizerId);
  const intent: Intent = {
    ...INTENT_DEFAULTS,
    title: "Meeting",
    deadline: dateRange(search.from, search.to, search.zone).end,
    ...fields,
    organizer,
    participants: (await identify(participants)).filter(({ personId }) => personId !== organizerId),
  };
  const scene = {
    meeting,
    intent,
    facts: await loadFacts(db(), meeting, scopeOfIntent(intent), standing),
  };
  await readCalendars(scene);
  return scene;
}

/** Someone whom Parley has never met gets an id that matches nothing. */
async function identify(people: Search["participants"]): Promise<Participant[]> {
  const known = await db().address.findMany({
    where: { email: { in: people.map(({ email }) => email) } },
    select: {
      email: true,
      personId: true,
      person: { select: { name: true, member: { select: { active: true } } } },
    },
  });
  return people.map(({ name, email, role }, index) => {
    const match = known.find((address) => address.email === email);
    const shown = match?.person.member ? match.person.name : name;
    return { personId: match?.personId ?? `new:${index}`, name: shown, email, role };
  });
}

async function readCalendars(scene: Scene): Promise<void> {
  const { meeting, intent, facts } = scene;
  const sources = attendeesOf(intent).flatMap(({ personId }) =>
    sourcesOf(scene, personId).map((source) => ({
      ...source,
      personId,
      zone: zoneOf(scene, personId),
    })),
  );
  const range = readRangeOf(intent);
  const exceptUid = meeting.booking?.uid ?? null;
  const since = facts.now - READS_SHARED_FOR;
  for (const { sourceId, ...read } of await readSources({
    sources,
    range,
    startedAt: facts.now,
    since,
    exceptUid,
  })) {
    meeting.evidence[sourceId] = { ...read, version: 1 };
    const hidden =
      read.fault === "not_visible" &&
      sources.some((s) => s.id === sourceId && s.consent === "colleague");
    if (hidden) (meeting.parties[read.personId] ??= blankParty()).askInstead = true;
  }
}
