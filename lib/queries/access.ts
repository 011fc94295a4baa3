import { logRefusal } from "@/lib/commands/run";
import { loadFacts } from "@/lib/commands/store/load-facts";
import { loadMeeting } from "@/lib/commands/store/load-meeting";
import { loadStanding } from "@/lib/commands/store/load-standing";
import { db } from "@/lib/db/client";
import { type Actor, personIdOf } from "@/lib/meeting/actor";
import { denial, type Permission, type Standing, type Target } from "@/lib/meeting/authority";
import { scopeOf } from "@/lib/meeting/facts";
import { idSchema } from "@/lib/meeting/intent";
import { Refusal } from "@/lib/meeting/refusal";
import type { Scene } from "@/lib/meeting/scene";
import { intentOf, type Meeting } from "@/lib/meeting/state";

export async function standingOf(actor: Actor): Promise<Standing> {
  return (await loadStanding(db(), actor)).standing;
}

/** Authorizes a read. A refusal is logged, as it is for a command. */
export async function requirePermission(
  actor: Actor,
  permission: Permission,
  target: Target = { ownerId: personIdOf(actor) },
): Promise<Standing> {
  const standing = await standingOf(actor);
  const code = denial(actor, standing, permission, target);
  if (!code) return standing;
  const refusal = new Refusal(code, { data: { permission } });
  await logRefusal(actor, "read", refusal, target.meetingId);
  throw refusal;
}

/** The actor, and everyone for whom they act. */
export async function organizerIdsOf(actor: Actor): Promise<string[]> {
  const { delegations } = await requirePermission(actor, "read_meeting");
  return [personIdOf(actor) ?? "", ...Object.keys(delegations)];
}

export async function readMeeting(
  actor: Actor,
  meetingId: string,
  permission: Permission = "read_meeting",
): Promise<{ meeting: Meeting; standing: Standing }> {
  const meeting = idSchema.safeParse(meetingId).success ? await loadMeeting(db(), meetingId) : null;
  if (!meeting) throw new Refusal("meeting_not_found");
  const standing = await requirePermission(actor, permission, {
    ownerId: meeting.organizerId,
    meetingId,
  });
  return { meeting, standing };
}

/** A meeting with the facts around it. Throws `signature_invalid` if no intent can be read. */
export async function readScene(actor: Actor, meetingId: string): Promise<Scene> {
  const { meeting, standing } = await readMeeting(actor, meetingId);
  const intent = intentOf(meeting);
  if (!intent) throw new Refusal("signature_invalid");
  return { meeting, intent, facts: await loadFacts(db(), meeting, scopeOf(meeting), standing) };
}
