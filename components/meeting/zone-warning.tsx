import type { ReactNode } from "react";
import { listOf } from "@/components/decisions/people-controls";
import { Notice } from "@/components/ui/notice";
import { attendeesOf, rangeOf } from "@/lib/meeting/intent";
import { sharingMember, zoneOf } from "@/lib/meeting/scene";
import type { Matter } from "@/lib/queries/decisions/matter";
import { outdatedZones, zoneDataVersion } from "@/lib/time/zone-data";

export function ZoneWarning({ matter }: { matter: Matter }): ReactNode {
  const { intent, viewer } = matter;
  const zones = attendeesOf(intent).flatMap(({ personId }) => [
    zoneOf(matter, personId),
    ...(sharingMember(matter, personId)?.schedule.travel ?? []).map(({ zone }) => zone),
  ]);
  const outdated = outdatedZones([intent.zone, viewer.zone, ...zones], rangeOf(intent));
  if (outdated.length === 0) return null;
  return (
    <Notice tone="warning" title="Local times may be an hour off">
      This server&apos;s time zone data ({zoneDataVersion()}) predates a change of the clocks in{" "}
      {listOf(outdated)}. Confirm the time with the people there, and ask your admin to update
      Node.js.
    </Notice>
  );
}
