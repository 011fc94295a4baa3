import { calendarError, type Access } from "@/lib/providers/calendar/call-error";
import type { CalendarError } from "@/lib/providers/calendar/types";
import { isGoogleRateLimit } from "@/lib/providers/google-client";
import { callFailure } from "@/lib/providers/provider-call";

export function googleError(error: unknown, access: Access): CalendarError {
  const fault = isGoogleRateLimit(callFailure(error)) ? "rate_limited" : undefined;
  return calendarError(error, access, fault);
}
