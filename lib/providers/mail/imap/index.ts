import { ImapFlow } from "imapflow";
import { isLoopback } from "../network";
import { MAX_MAIL_BYTES } from "../parse";

export interface ImapSettings {
  /** `imaps://user:password@host/Folder`. Without a folder it is the inbox. */
  url: string;
  timeoutMs: number;
}

export interface ImapCursor {
  uidValidity: string;
  /** The last mail that was dealt with. */
  uid: number;
}

export interface ImapProgress {
  /** Store this whatever `fault` says: it never lies past a mail that was not handled. */
  cursor: ImapCursor | null;
  /** The UIDs of mail that was passed over for its size. It stays in the mailbox. */
  oversized: number[];
  /** More mail is waiting than one call takes. */
  more: boolean;
  fault: "login" | "connection" | "handler" | null;
}

type Handler = (raw: Uint8Array) => Promise<void>;

export interface ImapInbox {
  /**
   * Hands over new mail, oldest first, and changes nothing on the server. With no cursor, or
   * once the server has renumbered the folder, it starts at the oldest mail. Never throws.
   */
  fetchNew(cursor: ImapCursor | null, handle: Handler): Promise<ImapProgress>;
}

const MAILS_PER_CALL = 200;

function clientFor(url: URL, timeoutMs: number): ImapFlow {
  const secure = url.protocol === "imaps:";
  const client = new ImapFlow({
    host: url.hostname.replace(/^\[|\]$/g, ""),
    port: Number(url.port) || (secure ? 993 : 143),
    secure,
    doSTARTTLS: secure || isLoopback(url.hostname) ? undefined : true,
    auth: { user: decodeURIComponent(url.username), pass: decodeURIComponent(url.password) },
    connectionTimeout: timeoutMs,
    greetingTimeout: timeoutMs,
    socketTimeout: timeoutMs,
    disableAutoIdle: true,
    logger: false,
  });
  // Closing makes the command that is waiting fail, which is where the fault is reported.
  client.on("error", () => client.close());
  return client;
}

async function drain(
  client: ImapFlow,
  folder: string,
  progress: ImapProgress,
  handle: Handler,
): Promise<void> {
  const mailbox = await client.mailboxOpen(folder, { readOnly: true });
  const uidValidity = String(mailbox.uidValidity);
  const last = progress.cursor?.uidValidity === uidValidity ? progress.cursor.uid : 0;
  progress.cursor = { uidValidity, uid: last };
  if (mailbox.exists === 0) return;

  const listed = await client.fetchAll(`${last + 1}:*`, { uid: true, size: true }, { uid: true });
  // A range that ends in "*" always includes the newest mail, however old that is.
  const waiting = listed.filter(({ uid }) => uid > last).sort((a, b) => a.uid - b.uid);
  progress.more = waiting.length > MAILS_PER_CALL;

  for (const { uid, size = 0 } of waiting.slice(0, MAILS_PER_CALL)) {
    if (size > MAX_MAIL_BYTES) {
      progress.oversized.push(uid);
    } else {
      const message = await client.fetchOne(String(uid), { source: true }, { uid: true });
      // If the mail was deleted meanwhile, the next call no longer lists it.
      if (!message || !message.source) throw new Error("A listed mail did not arrive.");
      try {
        await handle(message.source);
      } catch {
        progress.fault = "handler";
        return;
      }
    }
    progress.cursor = { uidValidity, uid };
  }
}

export function imapInbox({ url, timeoutMs }: ImapSettings): ImapInbox {
  return {
    async fetchNew(cursor, handle) {
      const progress: ImapProgress = { cursor, oversized: [], more: false, fault: null };
      let client: ImapFlow | undefined;
      try {
        const address = new URL(url);
        client = clientFor(address, timeoutMs);
        await client.connect();
        await drain(
          client,
          decodeURIComponent(address.pathname.slice(1)) || "INBOX",
          progress,
          handle,
        );
      } catch (error) {
        const refused = error instanceof Error && "authenticationFailed" in error;
        progress.fault = refused ? "login" : "connection";
      }
      client?.close();
      return progress;
    },
  };
}
