import type { ReactNode } from "react";
import { mayHaveEvent } from "@/lib/meeting/booking/plan";
import { ACTIONS, describeException } from "@/lib/meeting/exceptions";
import { hasEnded } from "@/lib/meeting/state";
import type { DamagedMatter } from "@/lib/queries/decisions/matter";
import { Cancel, CloseUnverified } from "./meeting-controls";

/** A meeting whose terms cannot be read. All that is left is to end it. */
export function Damaged({ matter }: { matter: DamagedMatter }): ReactNode {
  const hasEvent = mayHaveEvent(matter.meeting);
  const ending = hasEvent
    ? matter.may("steer") && <CloseUnverified matter={matter} label={ACTIONS.close_unverified} />
    : matter.may("approve_cancel") && <Cancel matter={matter} label={ACTIONS.cancel} />;
  return (
    <>
      <p className="font-medium">{describeException("signature_invalid", [])}</p>
      <p className="text-muted">
        Its terms cannot be read. Tell your admin, who can restore a backup.
        {hasEvent && " Parley will not change or remove its event."}
      </p>
      {!hasEnded(matter.meeting) && ending}
    </>
  );
}
