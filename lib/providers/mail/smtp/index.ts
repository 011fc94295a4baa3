import { Readable } from "node:stream";
import { createTransport } from "nodemailer";
import { parseConnectionUrl } from "nodemailer/lib/shared";
import SMTPConnection from "nodemailer/lib/smtp-connection";
import { composeMime } from "../compose";
import { isLoopback } from "../network";
import { recipientsOf, refusalOf } from "../outgoing";
import type { MailTransport, OutgoingMail, SendResult } from "../types";

export interface SmtpSettings {
  /** `smtp://user:password@host:587` or `smtps://…`. */
  url: string;
  timeoutMs: number;
}

interface SmtpFault {
  code?: string;
  command?: string;
  response?: string;
  responseCode?: number;
  recipient?: string;
  rejectedErrors?: SmtpFault[];
}

/** "Relaying denied" and other policy refusals also answer RCPT, but say nothing of the address. */
function isBadRecipient({ command, response = "", responseCode = 0 }: SmtpFault): boolean {
  if (command !== "RCPT TO" || responseCode < 500) return false;
  const status = /\b5\.\d\.\d+/.exec(response)?.[0];
  if (status) return /^5\.(?:1\.(?:[0-36]|10)|2\.1)$/.test(status);
  return [550, 551, 553].includes(responseCode) && !/relay|auth|spam|block|polic/i.test(response);
}

function resultOfFault(fault: SmtpFault, bodyOffered: boolean): SendResult {
  if (!fault.responseCode) {
    if (bodyOffered) return { status: "uncertain" };
    const hopeless = fault.code === "EAUTH" || fault.code === "EMESSAGE";
    return hopeless ? { status: "failed", cause: "rejected" } : { status: "retry" };
  }
  if (fault.responseCode < 500) return { status: "retry" };
  const allBad = (fault.rejectedErrors ?? [fault]).every(isBadRecipient);
  return { status: "failed", cause: allBad ? "bad_recipient" : "rejected" };
}

function resultOfAcceptance(mail: OutgoingMail, refusals: SmtpFault[]): SendResult {
  // Some have the mail and others were only put off: neither "sent" nor a second try is right.
  if (!refusals.every(isBadRecipient)) return { status: "uncertain" };
  const refused = refusals.flatMap(({ recipient }) => recipient ?? []);
  return {
    status: "sent",
    providerId: null,
    messageId: mail.messageId,
    ...(refused.length > 0 && { refused }),
  };
}

/** A password never crosses the network in the clear. */
function connectionOptions(
  url: string,
): ReturnType<typeof parseConnectionUrl> & { requireTLS: boolean } {
  const options = parseConnectionUrl(url);
  return {
    requireTLS: options.auth !== undefined && !isLoopback(new URL(url).hostname),
    ...options,
  };
}

/** Signs in and sends nothing. It throws if the server does not accept Parley. */
export async function verifySmtp({ url, timeoutMs }: SmtpSettings): Promise<void> {
  await createTransport({
    ...connectionOptions(url),
    connectionTimeout: timeoutMs,
    greetingTimeout: timeoutMs,
    socketTimeout: timeoutMs,
  }).verify();
}

/** Drives the connection itself, because only the stage at which it broke tells whether mail left. */
function deliver(
  { url, timeoutMs }: SmtpSettings,
  mail: OutgoingMail,
  mime: Buffer,
): Promise<SendResult> {
  const { auth, ...options } = connectionOptions(url);
  const connection = new SMTPConnection(options);
  let bodyOffered = false;
  const body = new Readable({
    read() {
      bodyOffered = true;
      this.push(mime);
      this.push(null);
    },
  });

  return new Promise((resolve) => {
    const timer = setTimeout(() => fail({}), timeoutMs);
    function finish(result: SendResult): void {
      clearTimeout(timer);
      resolve(result);
      connection.close();
    }
    function fail(fault: SmtpFault): void {
      finish(resultOfFault(fault, bodyOffered));
    }
    function send(): void {
      connection.send({ from: mail.from.email, to: recipientsOf(mail) }, body, (fault, info) =>
        fault ? fail(fault) : finish(resultOfAcceptance(mail, info?.rejectedErrors ?? [])),
      );
    }
    connection.on("error", fail);
    connection.connect((fault) => {
      if (fault) fail(fault);
      else if (auth) connection.login(auth, (refusal) => (refusal ? fail(refusal) : send()));
      else send();
    });
  });
}

export function smtpTransport(settings: SmtpSettings): MailTransport {
  return {
    name: "smtp",
    deduplicatesForMs: 0,
    async send(mail) {
      try {
        return refusalOf(mail) ?? (await deliver(settings, mail, await composeMime(mail)));
      } catch {
        // Only a URL or a mail that cannot be put into words throws, before any connection.
        return { status: "failed", cause: "rejected" };
      }
    },
  };
}
