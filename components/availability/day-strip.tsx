import clsx from "clsx";
import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { formatDateRange, formatDay } from "@/lib/time/format";
import type { LocalDate } from "@/lib/time/zones";

const DAYS_SHOWN = 7;

interface DayStripProps {
  days: LocalDate[];
  current: LocalDate;
  fitting: ReadonlySet<LocalDate>;
  marked: ReadonlySet<LocalDate>;
  caption: string;
  onChange(date: LocalDate): void;
}

export function DayStrip({
  days,
  current,
  fitting,
  marked,
  caption,
  onChange,
}: DayStripProps): ReactNode {
  const first = Math.floor(days.indexOf(current) / DAYS_SHOWN) * DAYS_SHOWN;
  const shown = days.slice(first, first + DAYS_SHOWN);

  function turn(label: string, from: number, icon: ReactNode): ReactNode {
    const page = from < 0 ? [] : days.slice(from, from + DAYS_SHOWN);
    const target = page.find((date) => fitting.has(date)) ?? page[0];
    return (
      <Button
        variant="ghost"
        size="icon"
        aria-label={label}
        aria-disabled={!target}
        className="aria-disabled:opacity-40"
        onClick={() => target && onChange(target)}
      >
        {icon}
      </Button>
    );
  }

  return (
    <div className="space-y-2">
      <div className="flex min-h-8 items-center gap-1">
        <p className="min-w-0 flex-1">
          <span className="font-medium">
            {formatDateRange(shown[0] ?? current, shown.at(-1) ?? current)}
          </span>{" "}
          <span className="text-muted">· {caption}</span>
        </p>
        {days.length > DAYS_SHOWN &&
          turn("Earlier days", first - DAYS_SHOWN, <ChevronLeft aria-hidden />)}
        {days.length > DAYS_SHOWN &&
          turn("Later days", first + DAYS_SHOWN, <ChevronRight aria-hidden />)}
      </div>
      <div role="group" aria-label="Day" className="grid grid-cols-7 gap-1">
        {shown.map((date) => {
          const [weekday, day] = formatDay(date).split(" ");
          return (
            <button
              key={date}
              type="button"
              aria-pressed={date === current}
              onClick={() => onChange(date)}
              className={clsx(
                "flex flex-col items-center gap-1 rounded-lg border py-1.5 text-xs text-muted",
                "hover:bg-sunken aria-pressed:border-accent aria-pressed:bg-accent-soft",
                "aria-pressed:text-accent",
              )}
            >
              <span className="flex flex-col items-center gap-x-1 sm:flex-row">
                {weekday} <span className="text-sm font-semibold tabular-nums">{day}</span>
              </span>
              <span
                className={clsx(
                  "h-1 w-4 rounded-full",
                  marked.has(date) ? "bg-accent" : fitting.has(date) && "bg-success",
                )}
              />
              <span className="sr-only">
                {fitting.has(date) ? ", has times that fit" : ", nothing fits"}
              </span>
            </button>
          );
        })}
      </div>
    </div>
  );
}
