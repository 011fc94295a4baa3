import { callFailure, type CallFailure } from "@/lib/providers/provider-call";
import { CalendarError, type CalendarFault } from "./types";

export type Access = "read" | "write";

function faultOf({ kind, details: { status = 0 } }: CallFailure, access: Access): CalendarFault {
  if (kind === "grant_dead" || status === 401) return "grant_dead";
  if (kind === "timeout" || status === 408) return "timeout";
  if (kind === "unreadable") return "unreadable";
  if (status === 429) return "rate_limited";
  if (kind === "network" || status >= 500 || [409, 412, 423].includes(status)) return "unavailable";
  if (status === 404) return "not_visible";
  if (access === "write") return "rejected";
  return status === 403 ? "not_visible" : "unreadable";
}

/** Turns whatever a call threw into an error that holds nothing of the provider's answer. */
export function calendarError(
  error: unknown,
  access: Access,
  fault?: CalendarFault,
): CalendarError {
  if (error instanceof CalendarError) return error;
  const failure = callFailure(error);
  const { uncertain, retryAfterMs, correlationId } = failure.details;
  return new CalendarError(fault ?? faultOf(failure, access), {
    uncertain: access === "write" && uncertain,
    retryAfterMs,
    correlationId,
  });
}

export function hasStatus(error: unknown, ...statuses: number[]): boolean {
  return statuses.includes(callFailure(error).details.status ?? 0);
}
