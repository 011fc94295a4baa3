import { notFound } from "next/navigation";
import type { MemberActor } from "@/lib/meeting/actor";
import { Refusal } from "@/lib/meeting/refusal";
import { type Source, sourceOf } from "@/lib/queries/composer";

/** To someone who may not draft for its organizer, a meeting does not exist here. */
export function sourceOrNotFound(actor: MemberActor, meetingId: string): Promise<Source> {
  return sourceOf(actor, meetingId).catch((error: unknown) => {
    if (error instanceof Refusal) notFound();
    throw error;
  });
}
