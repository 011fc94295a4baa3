import { contactOf } from "@/lib/commands/store/people";
import { db } from "@/lib/db/client";
import { ownAddressesOf } from "@/lib/inbound/threads";
import { sendNotice } from "@/lib/mail/notice";
import { Refusal } from "@/lib/meeting/refusal";
import type { ParsedMail } from "@/lib/providers/mail/parse";
import { draftAnswer } from "./draft";
import { requestInMail } from "./requests";

/** Drafts from a mail that a member is proven to have sent, and gives a code for what came of it. */
export async function draftMailedThread(memberId: string, mail: ParsedMail): Promise<string> {
  const request = requestInMail(mail, await ownAddressesOf(memberId));
  // No notice goes back here: it could be the member's auto-responder that wrote.
  if (!request) return "nobody_to_ask";
  try {
    return (await draftAnswer(memberId, request)) ? "drafted" : "already_drafted";
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await sendNotice({
      to: await contactOf(db(), memberId),
      subject: "Parley could not draft a meeting",
      paragraphs: ["The thread that you sent to Parley did not become a draft.", error.message],
    });
    return error.code;
  }
}
