export interface ResendSettings {
  apiKey: string;
  baseUrl: string;
  timeoutMs: number;
}

/**
 * Calls Resend once. Its SDK reports a refused connection and a lost answer as the same error,
 * and those two decide whether a mail may have left.
 */
export function callResend(
  { apiKey, baseUrl, timeoutMs }: ResendSettings,
  path: string,
  post?: { body: unknown; idempotencyKey: string },
): Promise<Response> {
  return fetch(`${baseUrl.replace(/\/$/, "")}${path}`, {
    method: post ? "POST" : "GET",
    headers: {
      Authorization: `Bearer ${apiKey}`,
      "User-Agent": "parley",
      ...(post && { "Content-Type": "application/json", "Idempotency-Key": post.idempotencyKey }),
    },
    body: post && JSON.stringify(post.body),
    redirect: "error",
    signal: AbortSignal.timeout(timeoutMs),
  });
}
