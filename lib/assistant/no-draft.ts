import { contactOf } from "@/lib/commands/store/people";
import { db } from "@/lib/db/client";
import { sendNotice } from "@/lib/mail/notice";

/** Tells a member why a thread that they handed to Parley did not become a draft. */
export async function explainNoDraft(memberId: string, cause: string): Promise<void> {
  await sendNotice({
    to: await contactOf(db(), memberId),
    subject: "Parley could not draft a meeting",
    paragraphs: ["A thread that you labelled or sent to Parley did not become a draft.", cause],
  });
}
