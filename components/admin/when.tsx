import type { ReactNode } from "react";
import { formatClock, formatDay } from "@/lib/time/format";
import type { Instant } from "@/lib/time/intervals";
import { localTime } from "@/lib/time/zones";

export function When({ at, zone }: { at: Instant; zone: string }): ReactNode {
  const { date, minutes } = localTime(at, zone);
  const exact = new Date(at).toISOString();
  return (
    <time dateTime={exact} title={exact} className="whitespace-nowrap tabular-nums">
      {formatDay(date)}, {formatClock(minutes)}
    </time>
  );
}
