import { Client, GraphClientError, type Middleware } from "@microsoft/microsoft-graph-client";
import { z } from "zod";
import type { TokenSource } from "./access";
import { authorizedFetch, type CallFailure } from "./provider-call";

export interface GraphClientSettings {
  tokens: TokenSource;
  graphUrl: string;
  timeoutMs: number;
  /** The mailbox. All of this process's clients for it share Outlook's limit on calls at once. */
  email: string;
}

const CALLS_AT_ONCE = 4;
const mailboxes = new Map<string, { running: number; waiting: (() => void)[] }>();

async function inTurn<T>(email: string, call: () => Promise<T>): Promise<T> {
  const mailbox = mailboxes.get(email) ?? { running: 0, waiting: [] };
  mailboxes.set(email, mailbox);
  if (mailbox.running < CALLS_AT_ONCE) mailbox.running += 1;
  else await new Promise<void>((resolve) => mailbox.waiting.push(resolve));
  try {
    return await call();
  } finally {
    const next = mailbox.waiting.shift();
    if (next) next();
    else if (--mailbox.running === 0) mailboxes.delete(email);
  }
}

/**
 * A Graph v1.0 client without the SDK's middleware, which would repeat a POST by itself.
 * Ids are immutable ones. Pass what it throws to `callFailure`.
 */
export function graphClient({ tokens, graphUrl, timeoutMs, email }: GraphClientSettings): Client {
  const send = authorizedFetch(tokens, timeoutMs);
  const middleware: Middleware = {
    async execute(context) {
      const headers = new Headers(context.options?.headers);
      headers.append("prefer", 'IdType="ImmutableId"');
      try {
        context.response = await inTurn(email.toLowerCase(), () =>
          send(String(context.request), { ...context.options, headers }),
        );
      } catch (cause) {
        // The SDK flattens every other kind of error to a string.
        throw Object.assign(new GraphClientError("Graph call failed"), { cause });
      }
    },
  };
  return Client.initWithMiddleware({ baseUrl: graphUrl, defaultVersion: "v1.0", middleware });
}

/** An `@odata.nextLink` as a path for `client.api`, so that the token goes to no other host. */
export function graphPath(link: string): string {
  const { pathname, search } = new URL(link);
  return pathname.replace(/^.*?\/v1\.0/, "") + search;
}

const errorBody = z.object({ error: z.object({ code: z.string() }) });

export function graphErrorCode(failure: CallFailure): string | undefined {
  return errorBody.safeParse(failure.body()).data?.error.code;
}
