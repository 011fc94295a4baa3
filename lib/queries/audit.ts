import { subjects } from "@/lib/audit/subjects";
import { type ChainStatus, verifyChain } from "@/lib/audit/verify";
import { db } from "@/lib/db/client";
import type { Actor } from "@/lib/meeting/actor";
import { intentOf } from "@/lib/meeting/state";
import type { Instant } from "@/lib/time/intervals";
import { readMeeting, requirePermission } from "./access";
import { type AuditEntry, entriesOf } from "./audit-entries";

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

/** Checks one meeting's chain, now. */
export async function chainStatusOf(actor: Actor, meetingId: string): Promise<ChainStatus> {
  await readMeeting(actor, meetingId, "read_log");
  return verifyChain(subjects.meeting(meetingId));
}

export interface LogStatus {
  at: Instant;
  chains: number;
  records: number;
  faults: number;
  /** The first few faults, as sentences. */
  details: string[];
}

/** The latest verification of the whole log. */
export async function logStatus(actor: Actor): Promise<LogStatus | null> {
  await requirePermission(actor, "administer");
  const event = await db().auditEvent.findFirst({
    where: { code: "audit_verified" },
    orderBy: { id: "desc" },
  });
  return event && { ...(event.data as Omit<LogStatus, "at">), at: event.at.getTime() };
}
