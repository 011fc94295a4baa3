import type { ReactNode } from "react";
import { ActionForm } from "./action-form";
import type { FormAction } from "./action-result";
import { ConfirmButton } from "./confirm-button";

interface RemoveFormProps {
  action: FormAction;
  values: Record<string, string>;
  verb: "Remove" | "Revoke";
  /** What kind of thing it is, such as "passkey". */
  noun: string;
  /** Tells its button from those of the other rows. */
  name: string;
  consequence: string;
}

/** Removes one item of a list, after asking. */
export function RemoveForm(props: RemoveFormProps): ReactNode {
  const { action, values, verb, noun, name, consequence } = props;
  return (
    <ActionForm action={action} values={values} className="">
      <ConfirmButton
        variant="danger"
        size="sm"
        triggerLabel={`${verb} ${name}`}
        title={`${verb} this ${noun}?`}
        description={consequence}
        confirm={`${verb} ${noun}`}
      >
        {verb}
      </ConfirmButton>
    </ActionForm>
  );
}
