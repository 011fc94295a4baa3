import { z } from "zod";
import { subjects } from "@/lib/audit/subjects";
import { applyPastedReply } from "@/lib/meeting/deciders/apply-reply";
import { aboutPerson } from "@/lib/meeting/deciders/schemas";
import { command } from "../command";
import { lockNames } from "../store/locks";
import { authorizedMeeting } from "./authorized-meeting";
import { type Evidence, sealEvidence, sealRaw } from "./evidence";
import { findMail, fingerprintOf } from "./fingerprint";

/** Stores and applies a pasted reply. False if the same mail was pasted before. */
export const recordPastedReply = command({
  name: applyPastedReply.name,
  permission: "steer",
  input: aboutPerson.extend({
    mailId: z.uuid(),
    /** Its Message-ID, if it has one. */
    headerId: z.string().nullable(),
    raw: z.instanceof(Uint8Array),
    evidence: z.custom<Evidence>(),
  }),
  async apply(context, { meetingId, personId, mailId, headerId, raw, evidence }): Promise<boolean> {
    const { tx, now } = context;
    await authorizedMeeting(context, meetingId, "steer");
    const identity = ["pasted", meetingId, personId, headerId ?? mailId];
    await lockNames(tx, [fingerprintOf(identity)]);
    const earlier = await findMail(tx, identity);
    if (earlier) {
      const subject = subjects.meeting(meetingId);
      context.log(subject, "duplicate_suppressed", { mailId: earlier.id }, personId);
      return false;
    }

    const { writtenAt, understood } = evidence;
    await context.decide(applyPastedReply, { meetingId, personId, mailId, writtenAt, understood });
    await tx.inboundMail.createMany({
      data: {
        id: mailId,
        fingerprint: fingerprintOf(identity),
        channel: "paste",
        receivedAt: new Date(now),
        raw: sealRaw(mailId, raw),
        reading: sealEvidence(mailId, evidence),
        status: "applied",
        meetingId,
        personId,
        settledAt: new Date(now),
      },
    });
    return true;
  },
});
