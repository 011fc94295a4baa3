import { z } from "zod";
import type { TokenSource } from "./access";
import { authorizedFetch, type CallFailure } from "./provider-call";

export interface GoogleClientSettings {
  tokens: TokenSource;
  apiUrl?: string;
  timeoutMs: number;
}

export interface GoogleClientOptions {
  rootUrl?: string;
  retry: false;
  fetchImplementation: typeof fetch;
}

/**
 * Options for a googleapis client, as in `new gmail_v1.Gmail(googleClientOptions(settings))`.
 * They replace the SDK's own credentials and retries. Pass what it throws to `callFailure`.
 */
export function googleClientOptions(settings: GoogleClientSettings): GoogleClientOptions {
  const send = authorizedFetch(settings.tokens, settings.timeoutMs);
  return {
    rootUrl: settings.apiUrl,
    retry: false,
    fetchImplementation: (url, init) => send(String(url), init),
  };
}

const errorBody = z.object({
  error: z.object({ errors: z.array(z.object({ reason: z.string() })) }),
});

export function googleReason(failure: CallFailure): string | undefined {
  return errorBody.safeParse(failure.body()).data?.error.errors[0]?.reason;
}

/** Google also says "slow down" with a 403. */
export function isGoogleRateLimit(failure: CallFailure): boolean {
  return failure.details.status === 429 || /limit|quota/i.test(googleReason(failure) ?? "");
}
