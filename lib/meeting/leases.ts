import { SECOND } from "@/lib/time/intervals";
import type { Meeting } from "./state";
import type { Step } from "./step";

type Task = keyof Meeting["leases"];

export function takeLease(step: Step, task: Task): { meetingId: string; attempt: number } {
  const { meeting, now, facts } = step;
  const attempt = ++meeting.attempts;
  meeting.leases[task] = { attempt, until: now + facts.leaseMs };
  return { meetingId: meeting.id, attempt };
}

/** Ends the lease if `attempt` still holds it. False means that the result comes late. */
export function returnLease({ meeting }: Step, task: Task, attempt: number): boolean {
  if (meeting.leases[task]?.attempt !== attempt) return false;
  delete meeting.leases[task];
  return true;
}

/** Ends a lease whose worker has died or stalled. */
export function leaseLapsed(step: Step, task: Task): boolean {
  const lease = step.meeting.leases[task];
  return lease !== undefined && step.reached(lease.until) && returnLease(step, task, lease.attempt);
}

/** 1, 3, 9, 27 seconds and so on. */
export function backoff(failures: number): number {
  return SECOND * 3 ** Math.min(Math.max(failures - 1, 0), 8);
}
