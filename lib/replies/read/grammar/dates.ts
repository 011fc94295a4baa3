import { addDays, weekdayOf } from "@/lib/time/zones";
import { UNITS } from "./clock";
import type { Cursor } from "./cursor";
import { anyOf, numbered } from "./phrases";

export interface DateParts {
  day: number;
  month?: number;
  year?: number;
}

/** A written date. "03/04" has two readings. */
export interface WrittenDate {
  type: "date";
  readings: DateParts[];
  weekday?: number;
}

export const MONTHS = numbered(`january|jan; february|feb; march|mar; april|apr; may; june|jun;
  july|jul; august|aug; september|sept|sep; october|oct; november|nov; december|dec`);
const CLOCK_FOLLOWS = anyOf("am|pm|a|p|h|oclock|ish|uhr|noon|onwards");
/** "22.09": nobody offers nine minutes past. */
const UNLIKE_A_TIME = /^(\d\d?)\.(0[1-46-9]|1[12])$/;
const DAY_AND_MONTH = /^(\d\d?)\.(0[1-9]|1[0-2])$/;
const SHORT_WEEKDAY = /^(mo|we|th|di|mi)$/;
const LAST_WORKING_HOUR = 19;
const RANGE_WORDS = ["-", "to", "until", "through"];
const NOT_A_DATE = anyOf(
  "one|option|slot|choice|time|floor|birthday|anniversary|half|week|year|grade",
);

function dayNumber(cursor: Cursor): { day: number; ordinal: boolean } | null {
  const [, day, suffix] = cursor.takeShape(/^(\d\d?)(st|nd|rd|th)?$/) ?? [];
  if (!day || Number(day) < 1 || Number(day) > 31) return null;
  const ordinal = !!suffix || cursor.takeWord("th");
  return !ordinal && cursor.sees(CLOCK_FOLLOWS) ? null : { day: Number(day), ordinal };
}

function year(cursor: Cursor): number | undefined {
  const written = cursor.attempt(() => {
    cursor.takeWord(",");
    return cursor.takeShape(/^20[2-9]\d$/);
  });
  return written ? Number(written[0]) : undefined;
}

/** The "12.10" of "12.10, 14:00-16:30". */
function leadsToClock({ words, at }: Cursor): boolean {
  return /^(, |from |at )?\d\d?:\d\d/.test(words.slice(at + 1, at + 3).join(" "));
}

function numericDate(cursor: Cursor): DateParts[] | null {
  const iso = cursor.takeShape(/^(\d{4})-(\d\d)-(\d\d)$/);
  if (iso) return [{ year: Number(iso[1]), month: Number(iso[2]), day: Number(iso[3]) }];
  const dotted =
    cursor.takeShape(/^(\d\d?)\.(\d\d?)\.(\d{4})?$/) ??
    cursor.takeShape(leadsToClock(cursor) ? DAY_AND_MONTH : UNLIKE_A_TIME);
  const parts = dotted ?? cursor.takeShape(/^(\d\d?)[/-](\d\d?)(?:[/-](\d+))?$/);
  if (!parts || /^(24\/7|50\/50)$/.test(parts[0])) return null;
  const [first, second] = [Number(parts[1]), Number(parts[2])];
  const year = parts[3] ? 2000 + (Number(parts[3]) % 100) : undefined;
  const dayFirst = { day: first, month: second, year };
  return dotted ? [dayFirst] : [dayFirst, { day: second, month: first, year }];
}

/** The rest of "15, 16 and 18" or "15-17", after its first number. */
function moreDays(cursor: Cursor, first: number, monthFollows: boolean): number[] {
  const days = [first];
  for (let last = first; ; last = days.at(-1) ?? first) {
    const more = cursor.attempt(() => {
      const through = cursor.takeWord(...RANGE_WORDS);
      const comma = !through && cursor.takeWord(",");
      const joined = !through && cursor.takeWord("and", "or", "/");
      if (!through && !comma && !joined) return null;
      cursor.takeWord("the");
      const next = dayNumber(cursor);
      if (!next || next.day <= last) return null;
      const opensRange = RANGE_WORDS.includes(cursor.peek()) && /^\d/.test(cursor.peek(1));
      const couldBeHour = opensRange || (comma && !joined && next.day <= 12);
      if (!monthFollows && (cursor.sees(MONTHS) || (!next.ordinal && couldBeHour))) return null;
      if (!through) return [next.day];
      return Array.from({ length: next.day - last }, (_, step) => last + step + 1);
    });
    if (!more) return days;
    days.push(...more);
  }
}

function monthFirst(cursor: Cursor): DateParts[] | null {
  const month = cursor.take(MONTHS);
  if (!month) return null;
  cursor.takeWord("the");
  const first = dayNumber(cursor);
  if (!first) return null;
  const days = moreDays(cursor, first.day, false);
  const written = year(cursor);
  return days.map((day) => ({ day, month, year: written }));
}

function dayFirst(cursor: Cursor): DateParts[] | null {
  cursor.takeWord("the");
  const first = dayNumber(cursor);
  if (!first) return null;
  const days = moreDays(cursor, first.day, true);
  cursor.takeWord("of", "-");
  const modal = cursor.peek() === "may" && /^(be|work|not|have|suit)$/.test(cursor.peek(1));
  const month = modal ? null : cursor.take(MONTHS);
  if (!month) return null;
  const written = year(cursor);
  return days.map((day) => ({ day, month, year: written }));
}

function ordinalOnly(cursor: Cursor): DateParts[] | null {
  // "Monday, day 5".
  if (cursor.follows(/[a-z]day( [,(-])?$/) && cursor.takeWord("day")) {
    const numbered = dayNumber(cursor);
    return numbered && [{ day: numbered.day }];
  }
  const bounds = /^(after|before|until|from)$/.test(cursor.peek(-1));
  const article = cursor.takeWord("the");
  const first = dayNumber(cursor);
  if (!first || cursor.sees(NOT_A_DATE)) return null;
  // In several languages, "after the 14" is an hour.
  if (bounds && !first.ordinal && first.day <= LAST_WORKING_HOUR) return null;
  if (!first.ordinal && (!article || first.day <= 12 || RANGE_WORDS.includes(cursor.peek())))
    return null;
  return (
    first.ordinal && /^\d+[a-z]/.test(cursor.peek(1))
      ? moreDays(cursor, first.day, false)
      : [first.day]
  ).map((day) => ({ day }));
}

/** "Day 14" and "the days 14 and 15", as many languages put it: dates only if the range has them. */
function numberedDays(cursor: Cursor): DateParts[] | null {
  const general =
    /^(all|any|every|each|whole|full|that|same|one|a|per|other|both|these|those|either)$/;
  if (general.test(cursor.peek(-1)) || !cursor.takeWord("day", "days")) return null;
  const first = dayNumber(cursor);
  const opensRange = RANGE_WORDS.includes(cursor.peek()) && /^(\d|noon)/.test(cursor.peek(1));
  if (!first || opensRange || cursor.peek() === "of") return null;
  const { from, to } = cursor.context;
  const [start, end] = [Number(from.slice(8)), Number(to.slice(8))];
  const inRange =
    from.slice(0, 7) === to.slice(0, 7)
      ? first.day >= start && first.day <= end
      : first.day >= start || first.day <= end;
  return inRange ? moreDays(cursor, first.day, false).map((day) => ({ day })) : null;
}

/** One date, or several that share a month. */
export function dates(cursor: Cursor): WrittenDate[] | null {
  const readings = cursor.attempt(() => {
    cursor.takeShape(SHORT_WEEKDAY);
    return numericDate(cursor);
  });
  if (readings) return [{ type: "date", readings }];
  const list =
    cursor.attempt(monthFirst) ??
    cursor.attempt(dayFirst) ??
    cursor.attempt(ordinalOnly) ??
    cursor.attempt(numberedDays);
  return list && list.map((parts) => ({ type: "date", readings: [parts] }));
}

/** The "16" of "Tuesday 16" or the "16.03" of "Tuesday 16.03": a date only if the calendar agrees. */
export function plainDate(cursor: Cursor, weekday: number): WrittenDate[] | null {
  const [, day, month] = cursor.takeShape(/^(\d\d?)(?:\.(\d\d))?$/) ?? [];
  if (!day || cursor.sees(CLOCK_FOLLOWS) || cursor.sees(UNITS)) return null;
  if (!month && RANGE_WORDS.includes(cursor.peek()) && /^(\d|noon)/.test(cursor.peek(1)))
    return null;
  const { from, to } = cursor.context;
  const first = addDays(from, (weekday - weekdayOf(from) + 7) % 7);
  for (let date = first; date <= to; date = addDays(date, 7)) {
    const sameMonth = !month || date.slice(5, 7) === month;
    if (Number(date.slice(8)) === Number(day) && sameMonth) {
      return [{ type: "date", readings: [{ day: Number(day) }] }];
    }
  }
  return null;
}
