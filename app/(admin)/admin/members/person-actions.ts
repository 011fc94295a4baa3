"use server";

import { redirect } from "next/navigation";
import type { ActionResult } from "@/components/ui/action-result";
import { adminAction } from "@/lib/auth/action";
import { erasePerson } from "@/lib/commands/admin/erase";
import { clearBounce } from "@/lib/commands/admin/people";
import { run } from "@/lib/commands/run";
import { findPerson } from "@/lib/queries/people";

export async function openPerson(_: ActionResult | null, form: FormData): Promise<ActionResult> {
  return adminAction(async (admin) =>
    redirect(`/admin/members/${await findPerson(admin, form.get("email"))}`),
  );
}

export async function allowMailAgain(
  _: ActionResult | null,
  form: FormData,
): Promise<ActionResult> {
  return adminAction(async (admin) => {
    await run(admin, clearBounce, { email: form.get("email") });
    return "Parley may mail this address again.";
  });
}

export async function erase(_: ActionResult | null, form: FormData): Promise<ActionResult> {
  return adminAction(async (admin) => {
    await erasePerson(admin, form.get("personId"));
    return "This person is erased.";
  });
}
