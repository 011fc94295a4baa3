"use server";

import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import { logRefusal, run } from "@/lib/commands/run";
import { SYSTEM } from "@/lib/meeting/actor";
import { mailOwnLink } from "@/lib/meeting/deciders/renew-link";
import { Refusal } from "@/lib/meeting/refusal";
import { admit, throttled } from "@/lib/participant/admit";
import { carryOut } from "@/lib/participant/carry-out";
import { readLinkRequest, readPost, typedIn } from "@/lib/participant/forms";
import type { PostResult } from "@/lib/participant/result";
import { participantByAddress } from "@/lib/queries/participant";

function refused({ code, message, fields = {}, status }: Refusal, form: FormData): PostResult {
  return {
    ok: false,
    act: String(form.get("act")),
    code,
    message: Object.values(fields)[0] ?? message,
    invalid: Object.keys(fields),
    outdated: status === 409 || status === 410,
    typed: typedIn(form),
  };
}

/** Every form behind a participant's link. The token is its only credential. */
export async function postAnswer(_: PostResult | null, form: FormData): Promise<PostResult> {
  const opened = await admit(String(form.get("token")));
  if (opened instanceof Refusal) return refused(opened, form);
  try {
    const done = await carryOut(opened, readPost(form));
    if ("goTo" in done) redirect(done.goTo);
    refresh();
    return { ok: true, message: done.message };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await logRefusal(opened.actor, "link.post", error, opened.meeting.id);
    return refused(error, form);
  }
}

/** Its answer is the same for any address, so that it does not tell who is invited. */
export async function requestOwnLink(_: PostResult | null, form: FormData): Promise<PostResult> {
  try {
    const { meetingId, email } = readLinkRequest(form);
    const found = await throttled(`mail:${meetingId}`, () =>
      participantByAddress(meetingId, email),
    );
    if (found instanceof Refusal) throw found;
    if (found.personId) {
      await run(SYSTEM, mailOwnLink, { meetingId, personId: found.personId }).catch((error) => {
        if (!(error instanceof Refusal)) throw error;
      });
    }
    return { ok: true, message: "If that address was invited, its link is on its way." };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return refused(error, form);
  }
}
