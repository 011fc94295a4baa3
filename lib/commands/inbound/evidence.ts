import type { Tx } from "@/lib/db/client";
import { decrypt, encrypt } from "@/lib/keys";
import type { Understood } from "@/lib/meeting/deciders/apply-reply";
import { Refusal } from "@/lib/meeting/refusal";
import type { Mailbox } from "@/lib/providers/mail/types";
import type { Source } from "@/lib/replies/read-reply";
import type { Instant } from "@/lib/time/intervals";

/** What Parley made of a mail. It holds the writer's words, so it is only ever stored encrypted. */
export interface Evidence {
  from: Mailbox | null;
  subject: string;
  /** The text that was read: no quoted history, signature or footer. */
  newText: string;
  writtenAt: Instant;
  understood: Understood;
  sources: Source[];
}

export type MailStatus = "received" | "applied" | "held" | "ignored" | "discarded" | "drafted";

/** The encryption context of a column of `InboundMail`. */
function mailContext(column: "raw" | "reading", mailId: string): string {
  return `inbound-mail:${column}:${mailId}`;
}

export function sealRaw(mailId: string, raw: Uint8Array): string {
  return encrypt(raw, mailContext("raw", mailId));
}

export function openRaw(mailId: string, sealed: string): Buffer {
  return decrypt(sealed, mailContext("raw", mailId));
}

export function sealEvidence(mailId: string, evidence: Evidence): string {
  return encrypt(JSON.stringify(evidence), mailContext("reading", mailId));
}

export function openEvidence(mailId: string, sealed: string): Evidence {
  return JSON.parse(decrypt(sealed, mailContext("reading", mailId)).toString());
}

/** Null once it has expired or been erased. It does not authorize: the caller must. */
export async function findEvidence(
  tx: Tx,
  meetingId: string,
  mailId: string,
): Promise<Evidence | null> {
  const mail = await tx.inboundMail.findFirst({
    where: { id: mailId, meetingId },
    select: { reading: true },
  });
  if (!mail) throw new Refusal("reply_not_found");
  return mail.reading ? openEvidence(mailId, mail.reading) : null;
}

export async function loadEvidence(tx: Tx, meetingId: string, mailId: string): Promise<Evidence> {
  const evidence = await findEvidence(tx, meetingId, mailId);
  if (!evidence) throw new Refusal("reply_expired");
  return evidence;
}
