import { availabilityOf } from "@/lib/slots/availability";
import { defaultSchedule } from "@/lib/slots/schedule";
import { fits } from "@/lib/slots/search";
import type { Attendee, Problem } from "@/lib/slots/types";
import {
  clip,
  contains,
  type Instant,
  intersect,
  type Interval,
  MINUTE,
  subtract,
} from "@/lib/time/intervals";
import type { Source } from "./facts";
import { attendeesOf, type Participant, rangeOf, readRangeOf, requiredOf } from "./intent";
import {
  contactBar,
  partyOf,
  personOf,
  type Scene,
  sharingMember,
  validAnswer,
  zoneOf,
} from "./scene";
import type { Basis, Evidence } from "./state";

const FRESH_FOR_PROPOSAL = 15 * MINUTE;
export const FRESH_FOR_BOOKING = 2 * MINUTE;

/** Nothing is proposed that starts sooner than this. */
const LEAD_TIME = 15 * MINUTE;

export function sourcesOf(scene: Scene, personId: string): Source[] {
  const { askInstead } = partyOf(scene, personId);
  return personOf(scene, personId).sources.filter((s) => !askInstead || s.consent !== "colleague");
}

/** Whether calendars speak for this person, so that nobody needs to ask them. */
export function hasCalendar(scene: Scene, personId: string): boolean {
  if (personId === scene.intent.organizer.personId) return true;
  if (partyOf(scene, personId).askInstead) return false;
  return sharingMember(scene, personId)?.setUp === true || sourcesOf(scene, personId).length > 0;
}

/** The latest read of a source, if it began at `since` or later and covers the meeting's dates. */
export function readSince(scene: Scene, source: Source, since: Instant): Evidence | null {
  const read = scene.meeting.evidence[source.id];
  if (!read || read.readAt < Math.max(since, source.connectedAt)) return null;
  return contains(read.range, readRangeOf(scene.intent)) ? read : null;
}

function freshRead(scene: Scene, source: Source): Evidence | null {
  return readSince(scene, source, scene.facts.now - FRESH_FOR_PROPOSAL);
}

/** Whether a decision now would rest on a calendar that has not been read lately. */
export function lacksReads(scene: Scene): boolean {
  return attendeesOf(scene.intent).some(({ personId }) =>
    sourcesOf(scene, personId).some((source) => !freshRead(scene, source)),
  );
}

/** The required people whose calendars were read lately, and failed. */
export function unreadable(scene: Scene): { personId: string; fault: string }[] {
  return requiredOf(scene.intent)
    .filter(({ personId }) => hasCalendar(scene, personId))
    .flatMap(({ personId }) =>
      sourcesOf(scene, personId).flatMap((source) => {
        const fault = freshRead(scene, source)?.fault;
        return fault ? [{ personId, fault }] : [];
      }),
    );
}

/** Everything known about one person's time, as the slot engine takes it. */
export function attendeeOf(scene: Scene, person: Pick<Participant, "personId" | "role">): Attendee {
  const { personId, role } = person;
  const { meeting, facts, intent } = scene;
  const range = readRangeOf(intent);
  const member = sharingMember(scene, personId);
  const sources = sourcesOf(scene, personId);
  const answer = validAnswer(scene, personId);
  const zone = zoneOf(scene, personId);
  const byCalendar = hasCalendar(scene, personId);

  const offered = [...(answer?.windows ?? []), ...agreedTime(scene, personId)];
  const allRead = sources.every((source) => freshRead(scene, source)?.fault === null);
  const known = byCalendar ? (allRead ? [range] : []) : offered;
  const { bookings } = personOf(scene, personId);
  const meetings = [
    ...(member?.busy ?? []),
    ...sources.flatMap((source) => meeting.evidence[source.id]?.busy ?? []),
    // An outsider's other meetings show only where they matter, which gives less of them away.
    ...(byCalendar ? bookings : intersect(bookings, offered)),
  ];
  const schedule = byCalendar ? (member?.schedule ?? defaultSchedule(zone)) : null;

  const availability = availabilityOf({
    range,
    now: facts.now,
    schedule,
    known,
    offered,
    meetings,
    busy: [...meetings, ...(answer?.blackouts ?? [])],
    // Another Parley booking cannot be waved away: the database would refuse the overlap.
    released: partyOf(scene, personId).released.filter((r) => !intersect([r], bookings).length),
  });
  const fixed = personId === intent.organizer.personId;
  return { id: personId, role, zone, travel: schedule?.travel, fixed, ...availability };
}

/** The busy stretches still ahead that a person can mark as available, and those they have. */
export function releasableOf(
  scene: Scene,
  person: Participant,
): (Interval & { released: boolean })[] {
  const { personId } = person;
  const busy = subtract(attendeeOf(scene, person).busy, personOf(scene, personId).bookings);
  return [
    ...clip(busy, rangeOf(scene.intent)).map(({ start, end }) => ({ start, end, released: false })),
    ...partyOf(scene, personId).released.map((stretch) => ({ ...stretch, released: true })),
  ]
    .filter(({ end }) => end > scene.facts.now)
    .sort((a, b) => a.start - b.start);
}

/** Those who are on a booked event have agreed to its time, whatever their hours say. */
function agreedTime({ meeting: { booking } }: Scene, personId: string): Interval[] {
  if (!booking?.verified || booking.rsvps[personId] === "declined") return [];
  const { start, end } = booking.payload;
  return booking.guests.some((g) => g.personId === personId && !g.optional) ? [{ start, end }] : [];
}

/** Optional people drop out when they decline or cannot be written to. */
export function isAttending(scene: Scene, person: Participant): boolean {
  if (person.personId === scene.intent.organizer.personId) return true;
  if (contactBar(scene, person)) return false;
  return person.role === "required" || !partyOf(scene, person.personId).declined;
}

export function problemOf(scene: Scene): Problem {
  const { meeting, facts, intent } = scene;
  const required = requiredOf(intent);
  return {
    range: rangeOf(intent),
    notBefore: facts.now + LEAD_TIME,
    durationMinutes: intent.durationMinutes,
    stepMinutes: 15,
    zone: intent.zone,
    people: attendeesOf(intent)
      .filter((person) => person.role === "required" || isAttending(scene, person))
      .map((person) => attendeeOf(scene, person)),
    preferences: intent.preferences,
    held: required.flatMap(({ personId }) => personOf(scene, personId).holds),
    excludedStarts: meeting.excludedStarts,
  };
}

export function slotAt({ intent }: Pick<Scene, "intent">, start: Instant): Interval {
  return { start, end: start + intent.durationMinutes * MINUTE };
}

/** Whether every required person is known to be free for all of the slot. */
export function slotFits(scene: Scene, slot: Interval): boolean {
  const people = requiredOf(scene.intent).map((person) => attendeeOf(scene, person));
  return slot.start > scene.facts.now && fits(people, slot);
}

/** Whether a required person is known to be busy in the slot. Unknown time does not count. */
export function slotClashes(scene: Scene, slot: Interval): boolean {
  return requiredOf(scene.intent).some((p) => intersect(attendeeOf(scene, p).busy, [slot]).length);
}

/** The evidence behind one person's time, source by source. */
export function basisOf(scene: Scene, personId: string): Basis[] {
  const basis: Basis[] = sourcesOf(scene, personId).flatMap(({ id, provider, consent }) => {
    const read = scene.meeting.evidence[id];
    return read
      ? [{ personId, source: provider, consent, readAt: read.readAt, version: read.version }]
      : [];
  });
  if (sharingMember(scene, personId)) {
    basis.push({
      personId,
      source: "builtin",
      consent: "member",
      readAt: scene.facts.now,
      version: 1,
    });
  }
  const answer = validAnswer(scene, personId);
  if (answer) {
    const version = partyOf(scene, personId).history.length + 1;
    basis.push({ personId, source: answer.via, consent: "answer", readAt: answer.at, version });
  }
  return basis;
}
