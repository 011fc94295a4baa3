import type { CallFailure } from "@/lib/providers/provider-call";
import type { SendResult } from "./types";

/** A password may cross an unencrypted connection only if it stays on this machine. */
export function isLoopback(hostname: string): boolean {
  return /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(hostname);
}

/** What a failed HTTP call means for the mail that it carried, before any service's own codes. */
export function resultOfFailure({ kind, details }: CallFailure): SendResult {
  if (details.uncertain) return { status: "uncertain" };
  if (kind === "grant_dead") return { status: "failed", cause: "grant_dead" };
  if (kind !== "status" || details.status === 429) {
    return { status: "retry", retryAfterMs: details.retryAfterMs };
  }
  return { status: "failed", cause: "rejected" };
}
