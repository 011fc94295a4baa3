import type { ReactNode } from "react";
import { Checkbox } from "@/components/ui/checkbox";
import { formatSlot } from "@/lib/time/format";
import type { Interval } from "@/lib/time/intervals";

export const RELEASE_EXPLAINED =
  "Ticked times count as available for this meeting alone. The calendar is not changed, and other Parley bookings cannot be freed.";

interface BusyStretchesProps {
  stretches: (Interval & { released: boolean })[];
  zone: string;
}

export function BusyStretches({ stretches, zone }: BusyStretchesProps): ReactNode {
  return (
    <div className="max-h-72 space-y-1 overflow-y-auto p-1">
      {stretches.map((stretch) => {
        const value = `${stretch.start} ${stretch.end}`;
        return (
          <Checkbox
            key={value}
            name="stretch"
            value={value}
            defaultChecked={stretch.released}
            label={formatSlot(stretch, zone)}
          />
        );
      })}
    </div>
  );
}
