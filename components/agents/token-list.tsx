import { Bot } from "lucide-react";
import type { ReactNode } from "react";
import { dropToken } from "@/app/(organizer)/settings/agents/actions";
import { ActionForm } from "@/components/ui/action-form";
import { Badge } from "@/components/ui/badge";
import { Card, CardHeader, CardList } from "@/components/ui/card";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { EmptyState } from "@/components/ui/empty-state";
import type { TokenSummary } from "@/lib/queries/tokens";
import { TokenDetails } from "./token-details";

export function TokenList({ tokens, zone }: { tokens: TokenSummary[]; zone: string }): ReactNode {
  return (
    <Card>
      <CardHeader title="Your agents" />
      {tokens.length === 0 ? (
        <EmptyState icon={Bot} title="No agent is connected">
          Each one will be listed here, with its limits and what it has done.
        </EmptyState>
      ) : (
        <CardList>
          {tokens.map((token) => (
            <TokenRow key={token.id} token={token} zone={zone} />
          ))}
        </CardList>
      )}
    </Card>
  );
}

function TokenRow({ token, zone }: { token: TokenSummary; zone: string }): ReactNode {
  const { id, name, readOnly, byOAuth, createdAt, expiresAt, lastUsedAt } = token;
  const day = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeZone: zone });
  const facts = [
    `Added ${day.format(createdAt)}`,
    lastUsedAt ? `last used ${day.format(lastUsedAt)}` : "not used yet",
    expiresAt ? `expires ${day.format(expiresAt)}` : "does not expire",
  ];
  return (
    <li className="space-y-2">
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <div className="min-w-0 flex-1 basis-48">
          <div className="flex flex-wrap items-center gap-2">
            <bdi className="font-medium wrap-anywhere">{name}</bdi>
            <Badge tone={readOnly ? "neutral" : "accent"}>
              {readOnly ? "Read only" : "Read and draft"}
            </Badge>
            {byOAuth && <Badge tone="neutral">OAuth</Badge>}
          </div>
          <p className="mt-0.5 text-[0.8125rem] text-muted">{facts.join(" · ")}</p>
        </div>
        <ActionForm action={dropToken} values={{ tokenId: id }} className="">
          <ConfirmButton
            variant="danger"
            size="sm"
            triggerLabel={`Revoke ${name}`}
            title="Revoke this token?"
            description="The agent loses access at once. What it has already asked for stays in Needs you, for you to approve or reject."
            confirm="Revoke token"
          >
            Revoke
          </ConfirmButton>
        </ActionForm>
      </div>
      <TokenDetails token={token} zone={zone} />
    </li>
  );
}
