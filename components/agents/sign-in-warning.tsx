import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";

export function SignInWarning({ mailOnly }: { mailOnly: boolean }): ReactNode {
  return (
    <Notice tone={mailOnly ? "warning" : "neutral"} title="With an agent connected, mailed links do not sign you in">
      An agent can often read your mailbox.{" "}
      {mailOnly
        ? "You have no other way in yet: add a passkey, or you will need a link from an admin."
        : "You will sign in with your passkey or linked account."}
    </Notice>
  );
}
