import type { Reply } from "../http";

const REASONS: Record<number, string> = {
  401: "authError",
  403: "insufficientPermissions",
  404: "notFound",
  429: "rateLimitExceeded",
  500: "backendError",
};

export function googleError(status: number, reason = REASONS[status] ?? "invalid"): Reply {
  const errors = [{ domain: "global", reason, message: reason }];
  return { status, json: { error: { code: status, message: reason, errors } } };
}
