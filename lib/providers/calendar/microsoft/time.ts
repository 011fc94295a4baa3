import type { DateTimeTimeZone } from "@microsoft/microsoft-graph-types";
import { ianaZone } from "@/lib/ics/windows-zones";
import { checkedInterval } from "@/lib/providers/calendar/paging";
import { CalendarError } from "@/lib/providers/calendar/types";
import { DAY, HOUR, type Instant, type Interval } from "@/lib/time/intervals";
import { fromWallClock, offsetAt } from "@/lib/time/zones";

export interface GraphTimes {
  start?: DateTimeTimeZone | null;
  end?: DateTimeTimeZone | null;
  isAllDay?: boolean | null;
}

/** Graph's times have no offset. All-day events come as midnights that belong to `ownerZone`. */
export function graphInterval({ start, end, isAllDay }: GraphTimes, ownerZone: string): Interval {
  const instant = (time: DateTimeTimeZone | null | undefined): Instant => {
    const wall = Date.parse(`${time?.dateTime?.replace(/Z$/, "")}Z`);
    const zone = isAllDay && wall % DAY === 0 ? ownerZone : ianaZone(time?.timeZone ?? "");
    if (!zone || Number.isNaN(wall)) throw new CalendarError("unreadable");
    return fromWallClock(wall, zone);
  };
  return checkedInterval(instant(start), instant(end));
}

export function nearClockChange(instant: Instant, zone: string): boolean {
  return offsetAt(zone, instant - 2 * HOUR) !== offsetAt(zone, instant + 2 * HOUR);
}

/** A wall-clock time near a clock change may name two instants, so it is given in UTC. */
export function graphTime(instant: Instant, zone: string): DateTimeTimeZone {
  const timeZone = nearClockChange(instant, zone) ? "UTC" : zone;
  const wall = new Date(instant + offsetAt(timeZone, instant));
  return { dateTime: wall.toISOString().slice(0, 19), timeZone };
}
