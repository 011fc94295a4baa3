import { Random } from "@/e2e/support/random";
import { DAY, HOUR, MINUTE } from "@/lib/time/intervals";
import { fromWallClock } from "@/lib/time/zones";

export const ZONES = ["Europe/London", "Europe/Berlin", "America/New_York"];
export const HOURS = { start: "09:00", end: "17:00" };
export const STEP_MINUTES = 15;
export const DURATION_MINUTES = 60;

export interface Size {
  people: number;
  days: number;
  busyBlocksEach: number;
}

export const SMALL: Size = { people: 5, days: 14, busyBlocksEach: 40 };
export const MEDIUM: Size = { people: 50, days: 60, busyBlocksEach: 200 };
export const LARGE: Size = { people: 500, days: 90, busyBlocksEach: 300 };

export interface Workload {
  from: string;
  to: string;
  people: { zone: string; busy: [string, string][] }[];
}

// A Monday. The two longer ranges cross both the US and the EU clock change.
const FIRST_DAY = Date.UTC(2030, 1, 4);
const STEP = STEP_MINUTES * MINUTE;
const STEPS_A_WORKING_DAY = 32;
const BLOCK_STEPS = [2, 3, 4, 6];

const text = (instant: number) => new Date(instant).toISOString();

/** Random busy blocks in working hours. Every fourth weekday keeps two hours clear for all. */
export function workload({ people, days, busyBlocksEach }: Size): Workload {
  const random = new Random(42);
  const dates = Array.from({ length: days }, (_, index) => FIRST_DAY + index * DAY);
  const weekdays = dates.filter((date) => new Date(date).getUTCDay() % 6 !== 0);

  const busyIn = (zone: string) => {
    const busy: [string, string][] = [];
    while (busy.length < busyBlocksEach) {
      const day = random.below(weekdays.length);
      const date = weekdays[day]!;
      const steps = BLOCK_STEPS[random.below(BLOCK_STEPS.length)]!;
      const nine = fromWallClock(date + 9 * HOUR, zone);
      const start = nine + random.below(STEPS_A_WORKING_DAY - steps + 1) * STEP;
      const end = start + steps * STEP;
      const clear = fromWallClock(date + 15 * HOUR, "Europe/Berlin");
      if (day % 4 !== 1 || end <= clear || start >= clear + 2 * HOUR) {
        busy.push([text(start), text(end)]);
      }
    }
    return busy;
  };

  const built: Workload = {
    from: text(FIRST_DAY),
    to: text(FIRST_DAY + days * DAY),
    people: Array.from({ length: people }, (_, index) => {
      const zone = ZONES[index % ZONES.length]!;
      return { zone, busy: busyIn(zone) };
    }),
  };
  // Real input arrives as JSON, whose strings the runtime lays out differently from built ones.
  return JSON.parse(JSON.stringify(built));
}
