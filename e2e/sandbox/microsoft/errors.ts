import { randomUUID } from "node:crypto";
import type { Reply } from "../http";

const CODES: Record<number, string> = {
  401: "InvalidAuthenticationToken",
  403: "ErrorAccessDenied",
  404: "ErrorItemNotFound",
  429: "ApplicationThrottled",
  500: "ErrorInternalServerError",
};

export function graphError(
  status: number,
  code = CODES[status] ?? "ErrorInvalidRequest",
  extra: object = {},
): Reply {
  const innerError = { date: new Date().toISOString(), "request-id": randomUUID() };
  return { status, json: { error: { code, message: code, innerError, ...extra } } };
}
