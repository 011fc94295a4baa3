import type { Grant } from "./authority";
import { type Facts, type MemberFacts, type PersonFacts, UNKNOWN_PERSON } from "./facts";
import type { Contact, Intent } from "./intent";
import { type Answer, blankParty, type Party } from "./outreach/state";
import type { Meeting } from "./state";

/** A meeting under one intent, signed or drafted, with the facts around it. For reading only. */
export interface Scene {
  meeting: Meeting;
  facts: Facts;
  intent: Intent;
}

const NO_PARTY = blankParty();

export function partyOf({ meeting }: Pick<Scene, "meeting">, personId: string): Readonly<Party> {
  return meeting.parties[personId] ?? NO_PARTY;
}

export function personOf({ facts }: Pick<Scene, "facts">, personId: string): PersonFacts {
  return facts.people[personId] ?? UNKNOWN_PERSON;
}

/** The member behind a person, if this organizer may schedule against their calendars. */
export function sharingMember(scene: Scene, personId: string): MemberFacts | null {
  const { member } = personOf(scene, personId);
  return member?.active && member.shares ? member : null;
}

export function zoneOf(scene: Scene, personId: string): string {
  const { member, zone } = personOf(scene, personId);
  return partyOf(scene, personId).zone ?? member?.schedule.zone ?? zone ?? scene.intent.zone;
}

/** Their answer, unless it has outlived the deadline that it was given for. */
export function validAnswer(scene: Scene, personId: string): Answer | null {
  const { answer } = partyOf(scene, personId);
  return answer && answer.validUntil > scene.facts.now ? answer : null;
}

/** Why Parley may not write to this person, or null if it may. */
export function contactBar(
  scene: Pick<Scene, "meeting" | "facts">,
  { personId, email }: Contact,
): "opted_out" | "bounced" | null {
  const person = personOf(scene, personId);
  if (person.optedOut || partyOf(scene, personId).optedOut) return "opted_out";
  return person.bouncedAddresses.includes(email) ? "bounced" : null;
}

/** Whether this is the signed booker, with no agent that could read the link in their mailbox. */
export function booksByLink(scene: Scene, personId: string): boolean {
  return scene.intent.bookerId === personId && !personOf(scene, personId).member?.hasAgent;
}

/** Whether a person can use a grant on the organizer's behalf at this moment. */
export function holdsGrant(
  scene: Pick<Scene, "meeting" | "facts">,
  personId: string,
  grant: Grant,
): boolean {
  const { organizerId } = scene.meeting;
  const organizer = personOf(scene, organizerId).member;
  if (!organizer?.active) return false;
  return personId === organizerId || (organizer.delegates[personId]?.includes(grant) ?? false);
}
