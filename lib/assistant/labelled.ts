import { threadIdentity } from "@/lib/commands/inbound/draft-from-thread";
import { findMail } from "@/lib/commands/inbound/fingerprint";
import { db } from "@/lib/db/client";
import { forEachMailbox } from "@/lib/inbound/mailboxes";
import { ownAddressesOf } from "@/lib/inbound/threads";
import { Refusal } from "@/lib/meeting/refusal";
import { DAY } from "@/lib/time/intervals";
import { draftAnswer, type ThreadRequest } from "./draft";
import { requestsInLabelled } from "./requests";

export const LABEL = "Parley";

/** A label that was put on long ago is no request for a meeting now. */
const OLDEST_THREAD = 30 * DAY;

async function isTakenOn(organizerId: string, { root, thread }: ThreadRequest): Promise<boolean> {
  const where = { organizerId, threadId: thread.threadId };
  return (
    (await findMail(db(), threadIdentity(organizerId, root))) !== null ||
    (await db().message.count({ where })) > 0
  );
}

/** Drafts an answer to each newly labelled thread. Only headers are read. */
export function draftLabelledThreads(): Promise<void> {
  return forEachMailbox(async (mailbox, { id, personId }) => {
    const labelled = await mailbox.listLabelled(LABEL);
    const recent = labelled.filter(({ receivedAt }) => receivedAt > Date.now() - OLDEST_THREAD);
    let refusal: Refusal | null = null;
    for (const request of requestsInLabelled(recent, id, await ownAddressesOf(personId))) {
      if (await isTakenOn(personId, request)) continue;
      try {
        await draftAnswer(personId, request);
      } catch (error) {
        // One thread that is refused must not keep the others from their drafts.
        if (!(error instanceof Refusal)) throw error;
        refusal = error;
      }
    }
    if (refusal) throw refusal;
  });
}
