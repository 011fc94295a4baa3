import { markGrantDead } from "@/lib/commands/connections/mark-grant-dead";
import { run } from "@/lib/commands/run";
import type { Account } from "@/lib/db/generated/client";
import { SYSTEM } from "@/lib/meeting/actor";

/** Records that the provider no longer accepts the credentials that `account` was loaded with. */
export async function reportDeadGrant({ id, connectedAt, deadAt }: Account): Promise<void> {
  if (!deadAt) await run(SYSTEM, markGrantDead, { accountId: id, connectedAt });
}
