import { SECOND } from "@/lib/time/intervals";

const BEFORE_CONNECTING = /^(?:ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UND_ERR_CONNECT_TIMEOUT)$|CERT/;

/** Whether the error, or one that caused it, shows that no request can have reached the server. */
export function neverConnected(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return (
    ("code" in error && BEFORE_CONNECTING.test(String(error.code))) || neverConnected(error.cause)
  );
}

/** A password may cross an unencrypted connection only if it stays on this machine. */
export function isLoopback(hostname: string): boolean {
  return /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(hostname);
}

export function retryAfterMs(header: string | null): number | undefined {
  const seconds = Number(header);
  return seconds > 0 ? seconds * SECOND : undefined;
}
