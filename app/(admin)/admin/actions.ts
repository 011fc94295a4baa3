"use server";

import type { ActionResult } from "@/components/ui/action-result";
import { adminAction } from "@/lib/auth/action";
import { requestVerification } from "@/lib/commands/admin/audit";
import { pauseSending, resumeSending } from "@/lib/commands/admin/sending";
import { sendTestMail } from "@/lib/commands/admin/test-mail";
import { retryJobs } from "@/lib/commands/admin/upkeep";
import { run } from "@/lib/commands/run";

export async function pause(): Promise<ActionResult> {
  return adminAction(async (admin) => {
    await run(admin, pauseSending, {});
    return "All sending is paused.";
  });
}

export async function resume(_: ActionResult | null, form: FormData): Promise<ActionResult> {
  return adminAction(async (admin) => {
    await run(admin, resumeSending, { anyway: form.has("anyway") });
    return "Sending has resumed.";
  });
}

export async function retryFailedJobs(): Promise<ActionResult> {
  return adminAction(async (admin) => {
    await run(admin, retryJobs, {});
    return "They are queued again.";
  });
}

export async function testMail(): Promise<ActionResult> {
  return adminAction(sendTestMail);
}

export async function verifyAudit(): Promise<ActionResult> {
  return adminAction((admin) => run(admin, requestVerification, {}));
}
