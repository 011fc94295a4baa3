import type { ReactNode } from "react";
import { goToProvider } from "@/app/sign-in/actions";
import { dropIdentity, dropPasskey, leaveElsewhere } from "@/app/sign-in/member-actions";
import { ActionForm } from "@/components/ui/action-form";
import { Card, CardHeader, CardList } from "@/components/ui/card";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { SubmitButton } from "@/components/ui/submit-button";
import { identityProviders } from "@/lib/auth/identity-providers";
import { requireMember } from "@/lib/auth/session";
import { config } from "@/lib/config";
import { signInMethods } from "@/lib/queries/sign-in";
import { AddPasskey } from "./add-passkey";

/** The member's passkeys, linked accounts and other sessions. */
export async function PasskeyList(): Promise<ReactNode> {
  const member = await requireMember();
  const { passkeys, linkedProviders, sessions } = await signInMethods(member);
  const day = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeZone: member.zone });
  return (
    <Card>
      <CardHeader
        title="Passkeys and sign-in"
        description="While an agent is connected, a mailed link does not sign you in. Add a passkey first."
        actions={<AddPasskey />}
      />
      <CardList>
        {passkeys.length === 0 && <li className="text-muted">You have no passkey yet.</li>}
        {passkeys.map(({ id, name, createdAt, lastUsedAt }) => (
          <Row
            key={id}
            title={name}
            detail={`Added ${day.format(createdAt)} · ${lastUsedAt ? `last used ${day.format(lastUsedAt)}` : "not used yet"}`}
          >
            <ActionForm action={dropPasskey} values={{ id }} className="">
              <ConfirmButton
                variant="danger"
                size="sm"
                triggerLabel={`Remove ${name}`}
                title="Remove this passkey?"
                description="It will no longer sign you in."
                confirm="Remove passkey"
              >
                Remove
              </ConfirmButton>
            </ActionForm>
          </Row>
        ))}
        {identityProviders(config()).map(({ id, name }) => {
          const linked = linkedProviders.includes(id);
          const verb = linked ? "Unlink" : "Link";
          return (
            <Row key={id} title={name} detail={linked ? "Linked for sign-in" : "Not linked"}>
              <ActionForm
                action={linked ? dropIdentity : goToProvider}
                values={{ provider: id, next: "/settings/account" }}
                className=""
              >
                <SubmitButton variant="secondary" size="sm" aria-label={`${verb} ${name}`}>
                  {verb}
                </SubmitButton>
              </ActionForm>
            </Row>
          );
        })}
        {sessions > 1 && (
          <Row title="Other sessions" detail={`${sessions - 1} besides this one`}>
            <ActionForm action={leaveElsewhere} className="">
              <SubmitButton variant="secondary" size="sm">
                End other sessions
              </SubmitButton>
            </ActionForm>
          </Row>
        )}
      </CardList>
    </Card>
  );
}

function Row({
  title,
  detail,
  children,
}: {
  title: string;
  detail: string;
  children: ReactNode;
}): ReactNode {
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2">
      <div className="min-w-0 flex-1 basis-40">
        <bdi className="font-medium">{title}</bdi>
        <p className="text-[0.8125rem] text-muted">{detail}</p>
      </div>
      {children}
    </li>
  );
}
