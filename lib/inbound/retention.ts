import { EXPIRY_BATCH, expireReplies } from "@/lib/commands/inbound/expire-replies";
import { run } from "@/lib/commands/run";
import { SYSTEM } from "@/lib/meeting/actor";
import { currentPolicy } from "@/lib/queries/current-policy";
import { DAY } from "@/lib/time/intervals";

export async function expireOldReplies(): Promise<void> {
  const before = Date.now() - (await currentPolicy()).replyRetentionDays * DAY;
  while ((await run(SYSTEM, expireReplies, { before })) === EXPIRY_BATCH);
}
