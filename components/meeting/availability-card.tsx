import type { ReactNode } from "react";
import { AvailabilityPicture } from "@/components/availability/availability-picture";
import { Ask, Controls } from "@/components/decisions/controls";
import { OfferTimes } from "@/components/decisions/people-controls";
import { Card, CardBody, CardHeader } from "@/components/ui/card";
import { Checkbox } from "@/components/ui/checkbox";
import { attendeeOf } from "@/lib/meeting/evidence";
import { attendeesOf, displayName, type Participant, rangeOf } from "@/lib/meeting/intent";
import { askable } from "@/lib/meeting/outreach/ask";
import { partyOf, personOf, sharingMember } from "@/lib/meeting/scene";
import type { Matter } from "@/lib/queries/decisions/matter";
import { pictureOf } from "@/lib/queries/picture";
import { formatSlot } from "@/lib/time/format";
import { clip, subtract } from "@/lib/time/intervals";
import { SlotPicker } from "./slot-picker";

export function AvailabilityCard({ matter }: { matter: Matter }): ReactNode {
  const { meeting, intent, facts, viewer } = matter;
  const steers = matter.may("steer") && !meeting.takeover;
  const mayOffer = steers && askable(matter).length > 0;
  const offering = mayOffer && !meeting.proposal;
  const picture = pictureOf(matter, { ignoreUnanswered: offering });
  const picking = picture.starts.length > 0 && (offering || (steers && meeting.proposal !== null));
  const hint = offering
    ? "The overlap leaves out those who have not answered. Pick times in it to offer them."
    : "Pick another time in the overlap to propose it instead.";
  return (
    <Card aria-label="Availability">
      <CardHeader title="Availability" description={picking && hint} />
      <CardBody className="space-y-4">
        {picking ? (
          <SlotPicker
            key={String(offering)}
            meetingId={meeting.id}
            picture={picture}
            zone={viewer.zone}
            verb={offering ? "offer_times" : "choose_slot"}
            most={offering ? facts.policy.dashboardLimits.offeredTimes : 1}
          />
        ) : (
          <AvailabilityPicture picture={picture} zone={viewer.zone} />
        )}
        <Controls>
          {mayOffer && <OfferTimes matter={matter} label="Offer times" />}
          {attendeesOf(intent)
            .filter(
              ({ personId }) =>
                sharingMember(matter, personId) && matter.may("manage_time", personId),
            )
            .map((person) => (
              <ReleaseBusyTime key={person.personId} matter={matter} person={person} />
            ))}
        </Controls>
      </CardBody>
    </Card>
  );
}

function ReleaseBusyTime({ matter, person }: { matter: Matter; person: Participant }): ReactNode {
  const { personId } = person;
  const { intent, facts, viewer } = matter;
  const { released } = partyOf(matter, personId);
  const busy = subtract(attendeeOf(matter, person).busy, personOf(matter, personId).bookings);
  const stretches = [...clip(busy, rangeOf(intent)), ...released]
    .filter(({ end }) => end > facts.now)
    .sort((a, b) => a.start - b.start);
  if (stretches.length === 0) return null;
  const whose =
    personId === viewer.personId ? "my busy time" : `busy time of ${displayName(person)}`;
  return (
    <Ask
      matter={matter}
      verb="release"
      values={{ personId }}
      label={`Free up ${whose}`}
      description="Ticked times count as available for this meeting alone. The calendar is not changed, and other Parley bookings cannot be freed."
      submit="Save"
    >
      <div className="max-h-72 space-y-1 overflow-y-auto p-1">
        {stretches.map((stretch) => {
          const value = `${stretch.start} ${stretch.end}`;
          return (
            <Checkbox
              key={value}
              name="stretch"
              value={value}
              defaultChecked={released.includes(stretch)}
              label={formatSlot(stretch, viewer.zone)}
            />
          );
        })}
      </div>
    </Ask>
  );
}
