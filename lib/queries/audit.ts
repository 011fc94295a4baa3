import { CHECKPOINT_TASK } from "@/lib/audit/checkpoint";
import { subjects } from "@/lib/audit/subjects";
import { type ChainStatus, verifyChain } from "@/lib/audit/verify";
import { VERIFY_LOG } from "@/lib/commands/admin/audit";
import { db } from "@/lib/db/client";
import type { Actor } from "@/lib/meeting/actor";
import type { EventCode } from "@/lib/meeting/codes";
import { intentOf } from "@/lib/meeting/state";
import type { Instant } from "@/lib/time/intervals";
import { readMeeting, requirePermission } from "./access";
import { type AuditEntry, entriesOf } from "./audit-entries";
import { hasReceipt } from "./receipt";

export type { AuditEntry };

const TIMELINE_LENGTH = 1000;

/** A meeting's latest steps, oldest first. Times are in the actor's zone, or else the meeting's. */
export async function timelineOf(
  actor: Actor & { zone?: string },
  meetingId: string,
): Promise<AuditEntry[]> {
  const { meeting } = await readMeeting(actor, meetingId, "read_log");
  const events = await db().auditEvent.findMany({
    where: { subject: subjects.meeting(meetingId) },
    orderBy: { sequence: "desc" },
    take: TIMELINE_LENGTH,
  });
  return entriesOf(events.reverse(), actor.zone ?? intentOf(meeting)?.zone ?? "UTC");
}

const DECISIONS: EventCode[] = [
  "draft_saved",
  "revision_signed",
  "request_approved",
  "request_rejected",
  "meeting_transferred",
];

export interface MeetingDecisions {
  /** Oldest first. */
  entries: AuditEntry[];
  hasReceipt: boolean;
}

export async function decisionsOf(
  actor: Actor,
  meetingId: string,
  zone: string,
): Promise<MeetingDecisions> {
  const { meeting } = await readMeeting(actor, meetingId, "read_log");
  const events = await db().auditEvent.findMany({
    where: { subject: subjects.meeting(meetingId), code: { in: DECISIONS } },
    orderBy: { sequence: "asc" },
  });
  return { entries: await entriesOf(events, zone), hasReceipt: hasReceipt(meeting) };
}

/** Checks one meeting's chain, now. */
export async function chainStatusOf(actor: Actor, meetingId: string): Promise<ChainStatus> {
  await readMeeting(actor, meetingId, "read_log");
  return verifyChain(subjects.meeting(meetingId));
}

interface Verified {
  at: Instant;
  chains: number;
  records: number;
  faults: number;
  /** The first few faults, as sentences. */
  details: string[];
}

export interface LogStatus {
  /** The latest verification of the whole log that an admin asked for. */
  verified: Verified | null;
  verifying: boolean;
  checkpointsFailing: boolean;
}

export async function logStatus(actor: Actor): Promise<LogStatus> {
  await requirePermission(actor, "administer");
  const [event, jobs] = await Promise.all([
    db().auditEvent.findFirst({ where: { code: "audit_verified" }, orderBy: { id: "desc" } }),
    db().job.findMany({ where: { id: { in: [VERIFY_LOG, CHECKPOINT_TASK] } } }),
  ]);
  return {
    verified: event && { ...(event.data as Omit<Verified, "at">), at: event.at.getTime() },
    verifying: jobs.some(({ id, dueAt }) => id === VERIFY_LOG && dueAt),
    checkpointsFailing: jobs.some(({ id, failedAt }) => id === CHECKPOINT_TASK && failedAt),
  };
}
