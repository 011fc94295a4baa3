import { NOON } from "./clock";

/** A time of day, in minutes since midnight. */
export interface Hours {
  form:
    | "range"
    | "at"
    | "from"
    | "until"
    | "part"
    | "allDay"
    | "vague"
    | "afterThat"
    | "beforeThat"
    | "asOffered";
  start: number;
  end: number;
  /** The half of the day was not written. */
  guessed?: boolean;
  /** Plain numbers, which may be no time at all. */
  weak?: boolean;
  /** Said of days in general: "mornings", "any afternoon". */
  habitual?: boolean;
  /** A bound on other times, whatever the verb: "not before 11", "I leave at 3". */
  limit?: boolean;
  /** The zones that the writer may mean. */
  zones?: readonly string[];
}

export const WORKDAY = { start: 9 * 60, end: 17 * 60 };
export const WHOLE_DAY = { start: 0, end: 2 * NOON };
export const ALL_DAY: Hours = { form: "allDay", ...WORKDAY };
export const VAGUE: Hours = { form: "vague", ...WHOLE_DAY };

export const PARTS = {
  morning: { start: WORKDAY.start, end: NOON },
  afternoon: { start: NOON, end: WORKDAY.end },
  evening: { start: WORKDAY.end, end: 20 * 60 },
};

export function isExact({ form }: Hours): boolean {
  return form === "range" || form === "at";
}

export function followsOn({ form }: Hours): boolean {
  return form === "afterThat" || form === "beforeThat";
}

export function morning(): Hours {
  return { form: "part", ...PARTS.morning };
}

function inPartOfDay(part: Hours, time: Hours): Hours {
  if (!time.guessed || part.start < NOON) return time;
  const shift = (minutes: number): number => (minutes < NOON ? minutes + NOON : minutes);
  if (time.form === "until") return { ...time, end: shift(time.end) };
  if (time.form === "from") return { ...time, start: shift(time.start) };
  const late = part.start >= WORKDAY.end && time.start < NOON ? NOON : 0;
  return { ...time, start: time.start + late, end: time.end + late };
}

/** Two descriptions of one stretch as one: "morning, after 10". Null if they name two stretches. */
export function refine(first: Hours, second: Hours): Hours | null {
  const zones = second.zones ?? first.zones;
  const habitual = first.habitual ?? second.habitual;
  const loose = (h: Hours): boolean => h.form === "allDay" || h.form === "vague";
  if (first.form === "afterThat" && second.form === "until") return { ...first, end: second.end };
  if (first.form === "allDay") return { ...second, zones };
  if (second.form === "allDay") return { ...first, zones };
  if (loose(first) || loose(second)) {
    const exact = [first, second].find(isExact);
    const around = exact === first ? second : first;
    return exact ? { ...inPartOfDay(around, exact), zones, weak: false } : VAGUE;
  }
  if (second.form === "part") return first.form === "part" ? null : refine(second, first);
  const time = first.form === "part" ? inPartOfDay(first, second) : second;
  if (time.form === "from" || time.form === "until") {
    if (first.form === time.form || first.form === "at") return null;
    const start = time.form === "from" ? time.start : first.start;
    const end = time.form === "until" ? time.end : first.end;
    const apart = first.form === "range" && (start < first.start || end > first.end);
    return start < end && !apart ? { form: "range", start, end, zones, habitual } : null;
  }
  if (first.form === "at" || first.form === "range") return null;
  const inside = time.start < first.end && time.end > first.start;
  const early = first.form === "part" && first.end === NOON && time.end <= NOON;
  const late = first.form === "part" && first.start === WORKDAY.end && time.start >= first.start;
  return first.form === "part" && (inside || early || late)
    ? { ...time, zones, habitual, weak: false }
    : null;
}
