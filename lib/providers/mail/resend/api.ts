import { fetchOnce } from "@/lib/providers/provider-call";

export interface ResendSettings {
  apiKey: string;
  baseUrl: string;
  timeoutMs: number;
}

/**
 * Calls Resend once, and throws a `CallFailure`. Its SDK reports a refused connection and a lost
 * answer as the same error, and those two decide whether a mail may have left.
 */
export async function callResend(
  { apiKey, baseUrl, timeoutMs }: ResendSettings,
  path: string,
  post?: { body: unknown; idempotencyKey: string },
): Promise<unknown> {
  const request = {
    method: post ? "POST" : "GET",
    headers: {
      Authorization: `Bearer ${apiKey}`,
      "User-Agent": "parley",
      ...(post && { "Content-Type": "application/json", "Idempotency-Key": post.idempotencyKey }),
    },
    body: post && JSON.stringify(post.body),
  };
  const response = await fetchOnce(`${baseUrl.replace(/\/$/, "")}${path}`, request, timeoutMs);
  return response.json();
}
