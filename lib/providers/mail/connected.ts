import { z } from "zod";
import { callFailure } from "@/lib/providers/provider-call";
import { DAY, HOUR, type Instant } from "@/lib/time/intervals";
import type { MailHead } from "./head";
import type { MailTransport, Sent } from "./types";

/** A mail in a connected mailbox, read without its body. */
export interface MailboxMessage extends MailHead {
  /** The mailbox's own ids of the mail and of its thread. */
  id: string;
  threadId: string;
  receivedAt: Instant;
}

export interface NewMail {
  /** Oldest first. A mail may be listed again by a later call. */
  messages: MailboxMessage[];
  /** Store this only once the messages are dealt with. */
  cursor: string;
}

/** An organizer's Gmail or Outlook. All but `send` throw; `callFailure` tells why. */
export interface ConnectedMailbox extends MailTransport {
  /** Searches what was sent from `since` on: by default, the last week. */
  findSent(key: string, since?: Instant): Promise<Sent | null>;
  /** Takes the mailbox's own id of a mail. Null if it has no such mail. */
  getThreadHead(messageId: string): Promise<MailboxMessage | null>;
  /** Null if the mail is gone. `parseMail` applies the size limit. */
  getRaw(messageId: string): Promise<Uint8Array | null>;
  /** Mail that came in since the cursor. Without one, watching starts at `since`, or now. */
  listNew(cursor: string | null, since?: Instant): Promise<NewMail>;
  /** The newest mails with this Gmail label or Outlook category, newest first. */
  listLabelled(name: string): Promise<MailboxMessage[]>;
}

export const MOST_LABELLED = 50;

/** Covers clocks that differ and mail that a provider files late. */
const OVERLAP = HOUR;

export function searchStart(since: Instant = Date.now() - 7 * DAY): Instant {
  return since - OVERLAP;
}

/** A cursor keeps its time, so that a search by date can stand in once the position has lapsed. */
const cursorShape = z.object({ position: z.string(), at: z.number() });
export type Cursor = z.infer<typeof cursorShape>;

export function readCursor(cursor: string): Cursor {
  return cursorShape.parse(JSON.parse(cursor));
}

export function writeCursor(cursor: Cursor): string {
  return JSON.stringify(cursor);
}

/** Looks a mail up by an id that may come from an agent, and so must not steer the request. */
export async function lookUp<T>(id: string, call: () => Promise<T>): Promise<T | null> {
  if (!/^[\w=+/-]{1,512}$/.test(id)) return null;
  try {
    return await call();
  } catch (error) {
    const { status } = callFailure(error).details;
    if (status === 404 || status === 400) return null;
    throw error;
  }
}

/** Reads mails one after another, to stay within rate limits, and skips those that are gone. */
export async function readEach(
  ids: Iterable<string>,
  read: (id: string) => Promise<MailboxMessage | null>,
): Promise<MailboxMessage[]> {
  const messages: MailboxMessage[] = [];
  for (const id of new Set(ids)) {
    const message = await read(id);
    if (message) messages.push(message);
  }
  return messages.sort((a, b) => a.receivedAt - b.receivedAt);
}
