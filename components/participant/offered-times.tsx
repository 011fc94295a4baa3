import type { ReactNode } from "react";
import { timeValue } from "@/lib/participant/time-value";
import { formatSlot } from "@/lib/time/format";
import type { Interval } from "@/lib/time/intervals";
import { offsetAt } from "@/lib/time/zones";
import { useReader } from "./reader";

interface OfferedTimesProps {
  offered: Interval[];
  isTicked: (slot: Interval) => boolean;
  organizerZone: string;
}

export function OfferedTimes({ offered, isTicked, organizerZone }: OfferedTimesProps): ReactNode {
  const { zone, hour12 } = useReader();
  return (
    <fieldset className="min-w-0 space-y-2">
      <legend className="sr-only">Offered times</legend>
      {offered.map((slot) => {
        const [time, place] = formatSlot(slot, zone, { hour12 }).split(/ (?=\()/);
        const differs = offsetAt(zone, slot.start) !== offsetAt(organizerZone, slot.start);
        return (
          <label
            key={slot.start}
            className="flex min-h-14 cursor-pointer items-center gap-3 rounded-xl border border-line-strong/60 px-3.5 py-2.5 transition-colors hover:border-accent has-checked:border-accent has-checked:bg-accent-soft"
          >
            <input
              type="checkbox"
              name="time"
              value={timeValue(slot)}
              defaultChecked={isTicked(slot)}
              className="size-5 shrink-0"
            />
            <span className="min-w-0">
              <span className="font-semibold">{time}</span>{" "}
              <span className="inline-block text-[0.8125rem] text-muted">{place}</span>
              {differs && (
                <span className="block text-xs text-muted">
                  Organizer: {formatSlot(slot, organizerZone, { hour12 })}
                </span>
              )}
            </span>
          </label>
        );
      })}
    </fieldset>
  );
}
