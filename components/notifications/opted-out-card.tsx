import type { ReactNode } from "react";
import { ActionForm } from "@/components/ui/action-form";
import { Card, CardBody, CardHeader } from "@/components/ui/card";
import { SubmitButton } from "@/components/ui/submit-button";
import { endOptOutAction } from "./actions";

export function OptedOutCard(): ReactNode {
  return (
    <Card>
      <CardHeader
        title="You have stopped all meeting mail"
        description="You unsubscribed, or reported one of Parley's mails as spam. Until you allow it again, colleagues cannot book a meeting with you here."
      />
      <CardBody>
        <ActionForm action={endOptOutAction}>
          <SubmitButton>Allow meeting mail</SubmitButton>
        </ActionForm>
      </CardBody>
    </Card>
  );
}
