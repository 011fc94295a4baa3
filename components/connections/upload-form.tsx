"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { ActionForm } from "@/components/ui/action-form";
import type { ActionResult } from "@/components/ui/action-result";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { SubmitButton } from "@/components/ui/submit-button";

/** With `accountId`, the file replaces that earlier upload. */
export function UploadForm({ accountId }: { accountId?: string }): ReactNode {
  const router = useRouter();

  async function upload(_: ActionResult | null, form: FormData): Promise<ActionResult> {
    const file = form.get("file") as File;
    const name = file.name.slice(0, 100);
    const query = new URLSearchParams({ name, ...(accountId && { accountId }) });
    const response = await fetch(`/api/connect/file?${query}`, { method: "POST", body: file });
    return (await response.json()) as ActionResult;
  }

  return (
    <ActionForm action={upload} onSuccess={router.refresh} resetOnSuccess>
      <Field label="Calendar file" name="file" hint="An .ics file of at most 20 MB.">
        <Input
          type="file"
          accept=".ics,.ifb,text/calendar"
          className="content-center file:mr-3 file:cursor-pointer file:font-medium file:text-accent"
          required
        />
      </Field>
      <SubmitButton>Upload</SubmitButton>
    </ActionForm>
  );
}
