import { createHmac, timingSafeEqual } from "node:crypto";
import { z } from "zod";
import { MINUTE, SECOND } from "@/lib/time/intervals";
import type { Press } from "../types";
import { INPUT_ID } from "./blocks";

const CLOCK_TOLERANCE = 5 * MINUTE;

/** Why a request cannot be taken as Slack's, or null if it can. `body` is the bytes as they came. */
export function signatureFault(
  body: Uint8Array,
  headers: Headers,
  secret: string,
): "bad_signature" | "stale" | null {
  const timestamp = headers.get("x-slack-request-timestamp") ?? "";
  const digest = createHmac("sha256", secret).update(`v0:${timestamp}:`).update(body).digest("hex");
  const expected = Buffer.from(`v0=${digest}`);
  const given = Buffer.from(headers.get("x-slack-signature") ?? "");
  if (given.length !== expected.length || !timingSafeEqual(given, expected)) return "bad_signature";
  return Math.abs(Date.now() - Number(timestamp) * SECOND) <= CLOCK_TOLERANCE ? null : "stale";
}

const identified = z.object({ id: z.string().regex(/^\w{1,50}$/) });
const inputs = z.record(z.string(), z.object({ value: z.string().nullish() }));
const blockActions = z.object({
  type: z.literal("block_actions"),
  team: identified.nullish(),
  user: identified.extend({ team_id: z.string().optional() }),
  channel: identified,
  actions: z.tuple([z.object({ action_id: z.string(), value: z.string() })]),
  state: z.object({ values: z.record(z.string(), inputs) }).optional(),
});

/** The press of a button, or null for anything else that Slack sends to the same address. */
export function readPress(body: Buffer): Press | null {
  try {
    const payload = new URLSearchParams(body.toString()).get("payload") ?? "";
    const { team, user, channel, actions, state } = blockActions.parse(JSON.parse(payload));
    return {
      teamId: user.team_id ?? team?.id ?? "",
      userId: user.id,
      channel: channel.id,
      action: actions[0].action_id,
      value: actions[0].value,
      typed: state?.values[INPUT_ID]?.[INPUT_ID]?.value ?? "",
    };
  } catch {
    return null;
  }
}
