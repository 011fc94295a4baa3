import type { ReactNode } from "react";
import { Ask, Tap } from "@/components/decisions/controls";
import { Cancel, LaterDates, Reschedule, TakeOver } from "@/components/decisions/meeting-controls";
import { ButtonLink } from "@/components/ui/button-link";
import { nextActions } from "@/lib/meeting/next-actions";
import { hasEnded, pendingRequests } from "@/lib/meeting/state";
import { type Matter, mayEdit } from "@/lib/queries/decisions/matter";

/** What can be done at any time. Whatever a card on the page already offers is left to it. */
export function MeetingActions({ matter }: { matter: Matter }): ReactNode {
  const { id, phase, operation, move, takeover, revisionNumber, draft, exception } = matter.meeting;
  const offered = nextActions(matter.meeting);
  const ended = hasEnded(matter.meeting);
  const signed = revisionNumber > 0;
  const settled = phase === "booked" && !operation;
  const running = signed && !ended && !takeover;
  const editable = !ended && mayEdit(matter);
  const cardDecides = offered.includes("cancel") || exception?.code === "signature_invalid";
  const link = (href: string, label: string) => (
    <ButtonLink href={href} prefetch={false} size="sm">
      {label}
    </ButtonLink>
  );
  return (
    <>
      {settled &&
        !move &&
        !takeover &&
        !offered.includes("reschedule") &&
        matter.intent.allowed.reschedule && <Reschedule matter={matter} label="Reschedule" />}
      {settled && move && !offered.includes("keep") && (
        <Tap matter={matter} verb="keep" label="Keep the booking" />
      )}
      {ended && signed && phase !== "completed" && <LaterDates matter={matter} label="Reopen" />}
      {editable && !operation && link(`/meetings/${id}/edit`, "Edit")}
      {link(`/meetings/new?from=${id}`, "Duplicate")}
      {running && !offered.includes("take_over") && <TakeOver matter={matter} label="Take over" />}
      {running && !cardDecides && operation?.kind !== "cancel" && (
        <Cancel matter={matter} label="Cancel the meeting" />
      )}
      {editable && draft && pendingRequests(matter.meeting).length === 0 && (
        <Ask
          matter={matter}
          verb="withdraw"
          variant="ghost"
          label="Discard the draft"
          description="Nothing of it was signed or sent."
          submit="Discard it"
          danger
        />
      )}
    </>
  );
}
