import { z } from "zod";
import { intentFormSchema } from "@/lib/commands/draft-meeting";
import { contactOf } from "@/lib/commands/store/people";
import { db } from "@/lib/db/client";
import type { MemberActor } from "@/lib/meeting/actor";
import { same } from "@/lib/meeting/canonical";
import { startsSchema } from "@/lib/meeting/deciders/schemas";
import { hasCalendar, slotAt } from "@/lib/meeting/evidence";
import {
  attendeesOf,
  disclosureOf,
  idSchema,
  type Participant,
  rangeOf,
} from "@/lib/meeting/intent";
import { askable, timesToOffer } from "@/lib/meeting/outreach/ask";
import { planMails } from "@/lib/meeting/outreach/blanks";
import { parseInput } from "@/lib/meeting/refusal";
import { contactBar, partyOf, type Scene, validAnswer, zoneOf } from "@/lib/meeting/scene";
import { type Instant, type Interval, overlaps } from "@/lib/time/intervals";
import { outdatedZones } from "@/lib/time/zone-data";
import { type MailView, mailViewOf } from "./decisions/mail";
import { sceneFor } from "./find-times";
import { type Picture, pictureOf } from "./picture";

const requestSchema = z.strictObject({
  meetingId: idSchema.optional(),
  organizerId: idSchema,
  intent: intentFormSchema,
  times: startsSchema,
});

/** How Parley will learn when someone is free, or why it cannot. */
export type Reach = "calendar" | "mail" | "answered" | "asked" | "opted_out" | "bounced";

export interface Preview {
  picture: Picture;
  /** By address. */
  reach: Record<string, Reach>;
  /** The first of the mails that signing would send, and how many there are. */
  mail: MailView | null;
  mailCount: number;
  /** The starts that the mail offers: those chosen, or else Parley's pick. */
  times: Instant[];
  outdatedZones: string[];
}

/** What signing this form would do. It stores nothing. */
export async function previewOf(actor: MemberActor, untrusted: unknown): Promise<Preview> {
  const {
    meetingId,
    organizerId,
    intent: form,
    times: chosen,
  } = parseInput(requestSchema, untrusted);
  const { substitutes, bookerEmail, ...fields } = form;
  const found = await sceneFor(actor, { ...fields, organizerId, meetingId });
  const earlier = found.meeting.draft?.intent ?? found.meeting.revision?.intent;
  const scene = { ...found, intent: { ...found.intent, thread: earlier?.thread ?? null } };
  const { intent } = scene;

  // Times that were chosen by hand go to everyone who can be asked, even if they have answered.
  const recipients = askable(scene).filter(
    (person) => chosen.length > 0 || reachOf(scene, person) === "mail",
  );
  const offers = intent.outreach.style === "offer" && recipients.length > 0;
  const times = offers ? offeredTimes(scene, chosen) : [];
  const kind = offers ? "offer" : "ask";
  const mails = offers && times.length === 0 ? [] : planMails(scene, { kind, recipients, times });
  const delegate = actor.personId === organizerId ? null : await contactOf(db(), actor.personId);
  const signs = scene.facts.standing.delegations[organizerId]?.includes("sign");
  const zones = attendeesOf(intent).map(({ personId }) => zoneOf(scene, personId));
  return {
    picture: { ...pictureOf(scene, { ignoreUnanswered: true }), marks: [] },
    reach: Object.fromEntries(intent.participants.map((one) => [one.email, reachOf(scene, one)])),
    mail: mails[0] ? mailViewOf({ ...mails[0], delegate: signs ? delegate : null }, intent) : null,
    mailCount: mails.length,
    times: times.map(({ start }) => start),
    outdatedZones: outdatedZones([intent.zone, ...zones], rangeOf(intent)),
  };
}

function offeredTimes(scene: Scene, chosen: Instant[]): Interval[] {
  if (chosen.length === 0) return timesToOffer(scene);
  return chosen.toSorted((a, b) => a - b).map((start) => slotAt(scene, start));
}

function reachOf(scene: Scene, person: Participant): Reach {
  const { meeting, intent } = scene;
  const bar = contactBar(scene, person);
  if (bar) return bar;
  if (hasCalendar(scene, person.personId)) return "calendar";
  const answer = validAnswer(scene, person.personId);
  const range = rangeOf(intent);
  if (answer && [answer.range, ...answer.windows].some((time) => overlaps(time, range)))
    return "answered";
  const toldTheSame =
    meeting.revision && same(disclosureOf(meeting.revision.intent), disclosureOf(intent));
  return toldTheSame && partyOf(scene, person.personId).asked ? "asked" : "mail";
}
