import { createHmac, timingSafeEqual } from "node:crypto";
import { z } from "zod";
import { MINUTE, SECOND } from "@/lib/time/intervals";
import { parseMailboxes } from "../addresses";
import { messageIds } from "../head";

const CLOCK_TOLERANCE = 5 * MINUTE;
const PLAIN_EVENTS = ["received", "delivered", "complained", "failed", "suppressed"] as const;

interface AboutMail {
  /** For a sent mail, the `providerId` that the send returned. */
  emailId: string;
  messageId: string | null;
  /** For a received mail, this includes the envelope's recipients. */
  recipients: string[];
}

/** `deliveryId` stays the same when Resend repeats a delivery. */
export type ResendEvent = { deliveryId: string } & (
  | ({ type: (typeof PLAIN_EVENTS)[number] } & AboutMail)
  | ({ type: "bounced"; permanent: boolean } & AboutMail)
  | { type: "other" }
);

export class WebhookRefusal extends Error {
  constructor(readonly reason: "bad_signature" | "stale" | "malformed") {
    super(`The webhook was refused: ${reason}.`);
  }
}

const addresses = z.union([z.array(z.string()), z.string()]).nullish();
const envelope = z.object({ type: z.string(), data: z.unknown() });
const mailData = z.object({
  email_id: z.string(),
  message_id: z.string().nullish(),
  to: addresses,
  received_for: addresses,
  bounce: z.object({ type: z.string() }).nullish(),
});

function isSigned(content: Buffer, signatures: string, secret: string): boolean {
  const key = Buffer.from(secret.replace(/^whsec_/, ""), "base64");
  if (key.length === 0) return false;
  const expected = Buffer.from(`v1,${createHmac("sha256", key).update(content).digest("base64")}`);
  return signatures
    .split(" ")
    .map((signature) => Buffer.from(signature))
    .some((given) => given.length === expected.length && timingSafeEqual(given, expected));
}

function readEvent(deliveryId: string, body: string): ResendEvent {
  const event = envelope.parse(JSON.parse(body));
  const type = [...PLAIN_EVENTS, "bounced" as const].find((name) => event.type === `email.${name}`);
  if (!type) return { deliveryId, type: "other" };
  const data = mailData.parse(event.data);
  const recipients = [data.received_for ?? [], data.to ?? []].flat().flatMap(parseMailboxes);
  const about = {
    deliveryId,
    emailId: data.email_id,
    messageId: messageIds(data.message_id ?? "")[0] ?? null,
    recipients: [...new Set(recipients.map(({ email }) => email))],
  };
  if (type !== "bounced") return { ...about, type };
  return { ...about, type, permanent: data.bounce?.type === "Permanent" };
}

/** Checks a webhook's signature over the bytes as they arrived. Throws `WebhookRefusal`. */
export function verifyResendWebhook(
  rawBody: string | Uint8Array,
  headers: Headers,
  secret: string,
  now: number = Date.now(),
): ResendEvent {
  const id = headers.get("svix-id") ?? "";
  const timestamp = headers.get("svix-timestamp") ?? "";
  const body = Buffer.from(rawBody);
  const content = Buffer.concat([Buffer.from(`${id}.${timestamp}.`), body]);
  if (!isSigned(content, headers.get("svix-signature") ?? "", secret)) {
    throw new WebhookRefusal("bad_signature");
  }
  const isRecent = Math.abs(now - Number(timestamp) * SECOND) <= CLOCK_TOLERANCE;
  if (!isRecent) throw new WebhookRefusal("stale");
  try {
    return readEvent(id, body.toString());
  } catch {
    throw new WebhookRefusal("malformed");
  }
}
