import { draftLabelledThreads } from "@/lib/assistant/labelled";
import { CHECKPOINT_TASK, writeCheckpoints } from "@/lib/audit/checkpoint";
import { VERIFY_LOG, verifyAndRecord } from "@/lib/commands/admin/audit";
import { removeExpired } from "@/lib/commands/admin/upkeep";
import { MAIL_RECEIVED } from "@/lib/commands/inbound/store-mail";
import { pollImap } from "@/lib/inbound/imap";
import { pollMailboxes } from "@/lib/inbound/mailboxes";
import { processMail } from "@/lib/inbound/process";
import { expireOldReplies } from "@/lib/inbound/retention";
import { SLACK_SYNC } from "@/lib/commands/notifications/slack-link";
import { mailDigests } from "@/lib/notifications/digest";
import { mailUrgentItems } from "@/lib/notifications/urgent";
import { queueSlackSync, syncSlack } from "@/lib/slack/sync";
import { deliverWebhook, queueWebhooks, WEBHOOK_DELIVERY } from "@/lib/webhooks/deliver";
import { RESUME_BOOKINGS, REVOKE_GRANT } from "@/lib/commands/connections/account-store";
import { RECONNECT_PROMPT } from "@/lib/commands/connections/mark-grant-dead";
import type { MeetingChanged } from "@/lib/commands/store/save-meeting";
import {
  expireShares,
  expireSharesAfter,
  promptToReconnect,
  resumeBookings,
  revokeGrant,
} from "@/lib/connections/jobs";

/** Handlers by job kind. Each runs at least once, and is tried again if it throws. */
export const handlers: Record<string, (payload: never) => Promise<void>> = {
  [MAIL_RECEIVED]: processMail,
  [RECONNECT_PROMPT]: promptToReconnect,
  [RESUME_BOOKINGS]: resumeBookings,
  [REVOKE_GRANT]: revokeGrant,
  [SLACK_SYNC]: syncSlack,
  [WEBHOOK_DELIVERY]: deliverWebhook,
  [VERIFY_LOG]: verifyAndRecord,
};

/** Told of each change that people or agents care about. If one throws, all are told again. */
export const listeners: ((change: MeetingChanged) => Promise<void>)[] = [
  expireSharesAfter,
  queueSlackSync,
  queueWebhooks,
];

/** Tasks by name. One worker at a time runs each, `everyMs` after it last finished. */
export const periodic: Record<string, { everyMs: number; run(): Promise<void> }> = {
  [CHECKPOINT_TASK]: { everyMs: 30_000, run: () => writeCheckpoints() },
  "rows.expire": { everyMs: 3_600_000, run: removeExpired },
  "mail.imap": { everyMs: 10_000, run: pollImap },
  "mail.mailboxes": { everyMs: 15_000, run: pollMailboxes },
  "mail.labels": { everyMs: 30_000, run: draftLabelledThreads },
  "mail.expire": { everyMs: 3_600_000, run: expireOldReplies },
  "notices.urgent": { everyMs: 300_000, run: () => mailUrgentItems() },
  "notices.digest": { everyMs: 300_000, run: () => mailDigests() },
  "shares.expire": { everyMs: 60_000, run: () => expireShares() },
};
