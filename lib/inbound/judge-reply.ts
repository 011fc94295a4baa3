import type { Evidence } from "@/lib/commands/inbound/evidence";
import type { Verdict } from "@/lib/commands/inbound/settle-mail";
import { db } from "@/lib/db/client";
import { type InvitationReply, readInvitationReply } from "@/lib/ics/read-reply";
import type { ParticipantActor } from "@/lib/meeting/actor";
import { same } from "@/lib/meeting/canonical";
import type { Understood } from "@/lib/meeting/deciders/apply-reply";
import { disclosureOf, type Intent, intentSchema } from "@/lib/meeting/intent";
import type { Message } from "@/lib/meeting/outreach/state";
import { partyOf } from "@/lib/meeting/scene";
import type { Meeting } from "@/lib/meeting/state";
import { type Classification, classify, latestMailTo, writtenAtOf } from "@/lib/replies/classify";
import { DAY } from "@/lib/time/intervals";
import { ignored, type Judgement, type StoredMail } from "./judgement";
import { configuredModel } from "./model";
import { NOTHING_UNDERSTOOD, understand, type Understanding } from "./understand";

type Speaker = Extract<Classification, { personId: unknown }>;

interface Case extends StoredMail {
  meeting: Meeting;
  intent: Intent;
  speaker: Speaker;
}

/** Classifies a mail that belongs to a meeting, and only then reads it. */
export async function judgeReply(meeting: Meeting, stored: StoredMail): Promise<Judgement> {
  const { mail, senderId, answered, authenticated } = stored;
  const intent = meeting.revision?.intent;
  if (!intent) return ignored("unsupported", "not_signed", senderId);
  // Calendars mark their answers automatic, and number the invitation that they answer themselves.
  const response = mail.calendar ? readInvitationReply(mail.calendar) : null;
  const found = classify({
    meeting,
    intent,
    answered,
    senderId,
    authenticated,
    automatic: mail.automatic && !response,
    toldTheSame: response !== null || (await toldTheSame(meeting, intent, answered)),
    repliesToday: response ? 0 : await repliesToday(meeting.id, senderId),
  });

  const classification = { class: found.class, role: found.role, basis: intent.outreach.basis };
  if (!("personId" in found)) {
    const reason = found.class === "unsupported" ? "automatic" : "organizer_mail";
    return { ...ignored(found.class, reason, senderId), classification };
  }
  const matter: Case = { ...stored, meeting, intent, speaker: found };
  const outcome = response ? { verdict: judgeResponse(matter, response) } : await judgeText(matter);
  return { personId: found.personId, classification, ...outcome };
}

async function toldTheSame(
  { id: meetingId, revisionNumber }: Meeting,
  intent: Intent,
  answered: Message | null,
): Promise<boolean> {
  if (!answered || answered.revision === revisionNumber) return true;
  const old = await db().revision.findFirst({ where: { meetingId, number: answered.revision } });
  const told = intentSchema.safeParse(old?.intent).data;
  return told !== undefined && same(disclosureOf(told), disclosureOf(intent));
}

async function repliesToday(meetingId: string, senderId: string | null): Promise<number> {
  if (!senderId) return 0;
  return db().inboundMail.count({
    where: {
      meetingId,
      status: "applied",
      receivedAt: { gt: new Date(Date.now() - DAY) },
      classification: { path: ["senderId"], equals: senderId },
    },
  });
}

function actorOf({ meeting }: Case, personId: string): ParticipantActor {
  const { id: meetingId, revisionNumber: revision } = meeting;
  return { kind: "participant", personId, meetingId, revision, via: "mail" };
}

function evidenceOf({ mail, receivedAt }: Case, { understood, sources }: Understanding): Evidence {
  const { from, subject, newText, date } = mail;
  return { from, subject, newText, writtenAt: writtenAtOf(date, receivedAt), understood, sources };
}

async function judgeText(matter: Case): Promise<Pick<Judgement, "verdict" | "model">> {
  const { meeting, intent, speaker, mail } = matter;
  const personId = speaker.personId ?? "";
  const principal = intent.participants.find((each) => each.personId === personId);
  const setting = {
    intent,
    party: partyOf(matter, personId),
    answered: matter.answered ?? latestMailTo(meeting, personId),
    writtenAt: writtenAtOf(mail.date, matter.receivedAt),
    onBehalfOf: speaker.role === "participant" ? undefined : principal?.name,
  };
  const proven = speaker.class === "answer" && speaker.hold === null;
  const read = await understand(mail.newText, setting, proven ? configuredModel() : null);
  if (speaker.class !== "bystander") {
    return { verdict: await verdictOn(matter, speaker, read), model: read.model };
  }
  const optsOut = matter.authenticated && read.understood.outcome === "opt_out";
  const as = actorOf(matter, personId);
  return { verdict: optsOut ? { do: "opt_out", as } : { do: "ignore", reason: "not_asked" } };
}

async function verdictOn(
  matter: Case,
  speaker: Exclude<Speaker, { class: "bystander" }>,
  read: Understanding,
): Promise<Verdict> {
  const evidence = evidenceOf(matter, read);
  const { outcome } = read.understood;
  const { personId, hold, role } = speaker;
  if (hold === null) {
    // An outsider's own "unsubscribe" is for good. A colleague still needs their invitations.
    const ownWish = outcome === "opt_out" && role === "participant" && !matter.answered?.threaded;
    const stopsAllMail = ownWish && (await db().member.count({ where: { personId } })) === 0;
    return { do: "answer", as: actorOf(matter, personId), evidence, stopsAllMail };
  }
  const changesNothing = same(read.understood, NOTHING_UNDERSTOOD);
  if (changesNothing && hold !== "unknown_sender") return { do: "ignore", reason: "no_effect" };
  const askToConfirm = !changesNothing && outcome !== "opt_out" && hold !== "too_many_replies";
  return { do: "hold", reason: hold, evidence, askToConfirm };
}

/** A calendar's answer to an invitation counts for its sender alone, whoever else it names. */
function judgeResponse(matter: Case, response: InvitationReply): Verdict {
  const { meeting, intent, speaker, mail } = matter;
  const invited = intent.participants.find(({ personId }) => personId === speaker.personId);
  const own = response.attendees.find(({ email }) =>
    [mail.from?.email, invited?.email].includes(email),
  );
  const { sequence, uid } = response;
  const current = meeting.booking?.payload;
  if (speaker.class !== "answer" || !own || !current || !uid.startsWith(`${current.key}@`)) {
    return { do: "ignore", reason: "not_invited" };
  }
  if (sequence < current.sequence) return { do: "ignore", reason: "old_invitation" };

  const as = actorOf(matter, speaker.personId);
  const { rsvp } = own;
  const counters = response.method === "COUNTER";
  const isAnswer = rsvp === "accepted" || rsvp === "tentative" || rsvp === "declined";
  if (!counters && isAnswer && speaker.hold === null) {
    return { do: "rsvp", as, rsvp: { meetingId: meeting.id, rsvp, sequence } };
  }
  // Only bad news is worth a person's time when its sender is not proven.
  if (!counters && rsvp !== "declined") return { do: "ignore", reason: "no_effect" };
  const meaning: Partial<Understood> = counters
    ? { wantsAnotherTime: true }
    : { outcome: "decline" };
  const understood = { ...NOTHING_UNDERSTOOD, ...meaning };
  const evidence = evidenceOf(matter, { understood, sources: [] });
  return speaker.hold
    ? { do: "hold", reason: speaker.hold, evidence, askToConfirm: false }
    : { do: "answer", as, evidence, stopsAllMail: false };
}
