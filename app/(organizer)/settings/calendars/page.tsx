import type { Metadata } from "next";
import type { ReactNode } from "react";
import { AccountCard } from "@/components/connections/account-card";
import { AddCalendar } from "@/components/connections/add-calendar";
import { DefaultCalendar } from "@/components/connections/default-calendar";
import { MailboxCard } from "@/components/connections/mailbox-card";
import { Notice } from "@/components/ui/notice";
import { requireMember } from "@/lib/auth/session";
import { connectionProblem } from "@/lib/connections/browser-flow";
import { connectionsOf } from "@/lib/queries/connections";

export const metadata: Metadata = { title: "Calendars" };

export default async function CalendarsPage({
  searchParams,
}: {
  searchParams: Promise<{ connection?: string }>;
}): Promise<ReactNode> {
  const member = await requireMember();
  const { connection } = await searchParams;
  const { accounts, mailbox, defaultCalendarId, providers } = await connectionsOf(member);
  return (
    <div className="space-y-6">
      {connection === "done" && (
        <Notice tone="success" role="status">
          The account is connected.
        </Notice>
      )}
      {connection === "failed" && (
        <Notice tone="danger" role="alert" title="Not connected">
          {await connectionProblem()}
        </Notice>
      )}
      {accounts.map((account) => (
        <AccountCard key={account.id} account={account} zone={member.zone} />
      ))}
      <AddCalendar providers={providers} isFirst={accounts.length === 0} />
      <DefaultCalendar accounts={accounts} calendarId={defaultCalendarId} />
      <MailboxCard mailbox={mailbox} providers={providers} />
    </div>
  );
}
