"use client";

import type { ReactNode } from "react";
import { Button } from "./button";
import { closeDialogAround, Dialog, type DialogProps } from "./dialog";
import { SubmitButton } from "./submit-button";

interface ConfirmButtonProps extends Omit<DialogProps, "trigger"> {
  /** What the confirming button says, such as "Revoke token". */
  confirm: string;
}

/** Submits the enclosing form, after asking. */
export function ConfirmButton({ confirm, children, ...dialog }: ConfirmButtonProps): ReactNode {
  return (
    <Dialog trigger={children} {...dialog}>
      <div className="flex flex-wrap justify-end gap-2">
        <Button onClick={(event) => closeDialogAround(event.currentTarget)}>Go back</Button>
        <SubmitButton
          variant={dialog.variant === "danger" ? "danger" : "primary"}
          onClick={(event) => closeDialogAround(event.currentTarget)}
        >
          {confirm}
        </SubmitButton>
      </div>
    </Dialog>
  );
}
