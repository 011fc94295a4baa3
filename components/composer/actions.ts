"use server";

import { redirect } from "next/navigation";
import { memberAction } from "@/lib/auth/action";
import type { ActionResult } from "@/lib/auth/action-result";
import { draftMeeting } from "@/lib/commands/draft-meeting";
import { run } from "@/lib/commands/run";
import { deleteTemplate, saveTemplate } from "@/lib/commands/settings/templates";

/** `key` names one filling-in of the form, so that sending it twice makes one meeting. */
export async function composeAction(input: unknown, key: string): Promise<ActionResult> {
  let meetingId = "";
  const result = await memberAction(async (member) => {
    ({ meetingId } = await run(member, draftMeeting, input, { idempotencyKey: String(key) }));
  });
  return result.ok ? redirect(`/meetings/${meetingId}`) : result;
}

export async function saveTemplateAction(name: unknown, intent: unknown): Promise<ActionResult> {
  return memberAction(async (member) => {
    await run(member, saveTemplate, { name, intent });
    return "Template saved.";
  });
}

export async function deleteTemplateAction(
  _: ActionResult | null,
  form: FormData,
): Promise<ActionResult> {
  return memberAction(async (member) => {
    await run(member, deleteTemplate, { templateId: form.get("templateId") });
    return "Template deleted.";
  });
}
