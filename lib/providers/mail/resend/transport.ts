import { z } from "zod";
import { HOUR } from "@/lib/time/intervals";
import { keyDigest, messageIds } from "../head";
import { neverConnected, retryAfterMs } from "../network";
import { extraHeaders, formatMailbox, oneLine, refusalOf } from "../outgoing";
import type { MailTransport, OutgoingMail, SendResult } from "../types";
import { type ResendSettings, callResend } from "./api";

const accepted = z.object({ id: z.string() });
const stored = z.object({ message_id: z.string() });
const problem = z
  .object({ name: z.string(), message: z.string() })
  .catch({ name: "", message: "" });

function payloadOf(mail: OutgoingMail): Record<string, unknown> {
  return {
    from: formatMailbox(mail.from),
    to: mail.to.map(formatMailbox),
    cc: mail.cc.length > 0 ? mail.cc.map(formatMailbox) : undefined,
    reply_to: mail.replyTo,
    subject: oneLine(mail.subject),
    text: mail.text,
    html: mail.html,
    headers: extraHeaders(mail),
    attachments: mail.calendar && [
      {
        filename: "invite.ics",
        content: Buffer.from(mail.calendar.content).toString("base64"),
        content_type: `text/calendar; charset=utf-8; method=${mail.calendar.method}`,
      },
    ],
  };
}

async function resultOfRefusal(response: Response): Promise<SendResult> {
  const { status, headers } = response;
  const { name, message } = problem.parse(await response.json().catch(() => null));
  if (status === 429) {
    const quotaWait = name.endsWith("quota_exceeded") ? HOUR : undefined;
    return { status: "retry", retryAfterMs: quotaWait ?? retryAfterMs(headers.get("retry-after")) };
  }
  // A 409 means that an earlier attempt with this key got through, or is still under way.
  if (status >= 500 || status === 409 || status === 408) return { status: "uncertain" };
  const blamesRecipient = status === 422 && /`(?:to|cc)`/.test(message);
  return { status: "failed", cause: blamesRecipient ? "bad_recipient" : "rejected" };
}

/** Resend replaces the Message-ID. A key that may only send cannot ask for the new one. */
async function realMessageId(settings: ResendSettings, id: string): Promise<string | null> {
  try {
    const response = await callResend(settings, `/emails/${encodeURIComponent(id)}`);
    return messageIds(stored.parse(await response.json()).message_id)[0] ?? null;
  } catch {
    return null;
  }
}

export function resendTransport(settings: ResendSettings): MailTransport {
  return {
    name: "resend",
    // Resend remembers a key for 24 hours; the last one is left as a margin.
    deduplicatesForMs: 23 * HOUR,
    async send(mail) {
      const refusal = refusalOf(mail);
      if (refusal) return refusal;
      try {
        const post = { body: payloadOf(mail), idempotencyKey: keyDigest(mail.key) };
        const response = await callResend(settings, "/emails", post);
        if (!response.ok) return await resultOfRefusal(response);
        const { id } = accepted.parse(await response.json());
        return { status: "sent", providerId: id, messageId: await realMessageId(settings, id) };
      } catch (error) {
        return { status: neverConnected(error) ? "retry" : "uncertain" };
      }
    },
  };
}
