import { DAY } from "@/lib/time/intervals";
import type { Rule } from "./rule";
import { type Wall, wallDate } from "./values";

export const WEEK = 7 * DAY;

export function startOfWeek(date: Wall, weekStart: number): Wall {
  return date - ((new Date(date).getUTCDay() - weekStart + 7) % 7) * DAY;
}

/** Week 1 is the first with four days in the year, so it always holds 4 January. */
export function firstWeekOf(year: number, weekStart: number): Wall {
  return startOfWeek(wallDate(year, 0, 4), weekStart);
}

/** Fills in what a rule leaves to its first occurrence, such as the weekday of a weekly one. */
export function withDefaultDays(rule: Rule, start: Wall): Rule {
  if (rule.weekdays ?? rule.monthDays ?? rule.yearDays) return rule;
  const date = new Date(start);
  if (rule.frequency === "WEEKLY" || rule.weeks) {
    return { ...rule, weekdays: [{ weekday: date.getUTCDay(), nth: 0 }] };
  }
  const monthDays = [date.getUTCDate()];
  if (rule.frequency === "MONTHLY") return { ...rule, monthDays };
  if (rule.frequency !== "YEARLY") return rule;
  return { ...rule, monthDays, months: rule.months ?? [date.getUTCMonth() + 1] };
}

/** Whether `day` passes every part of the rule that speaks of days. */
export function matchesDay(rule: Rule, day: Wall): boolean {
  const date = new Date(day);
  const [year, month, weekday] = [date.getUTCFullYear(), date.getUTCMonth(), date.getUTCDay()];
  if (rule.months && !rule.months.includes(month + 1)) return false;

  const inMonth = (): Place => placeIn(day, wallDate(year, month, 1), wallDate(year, month + 1, 1));
  const inYear = (): Place => placeIn(day, wallDate(year, 0, 1), wallDate(year + 1, 0, 1));
  const isNth = (nth: number): boolean => {
    if (nth === 0 || (rule.frequency !== "MONTHLY" && rule.frequency !== "YEARLY")) return true;
    const [forward, backward] = rule.frequency === "MONTHLY" || rule.months ? inMonth() : inYear();
    return nth === Math.ceil(forward / 7) || nth === Math.floor(backward / 7);
  };
  return (
    (!rule.weekdays || rule.weekdays.some((w) => w.weekday === weekday && isNth(w.nth))) &&
    (!rule.monthDays || isListed(inMonth(), rule.monthDays)) &&
    (!rule.yearDays || isListed(inYear(), rule.yearDays)) &&
    (!rule.weeks || isListed(weekNumber(day, rule.weekStart), rule.weeks))
  );
}

/** A position counted from the start (1 is the first) and from the end (-1 is the last). */
type Place = [forward: number, backward: number];

function placeIn(at: Wall, from: Wall, to: Wall, unit = DAY): Place {
  return [(at - from) / unit + 1, (at - to) / unit];
}

function isListed(place: Place, list: number[]): boolean {
  return place.some((position) => list.includes(position));
}

function weekNumber(day: Wall, weekStart: number): Place {
  const week = startOfWeek(day, weekStart);
  const year = new Date(week + 3 * DAY).getUTCFullYear();
  return placeIn(week, firstWeekOf(year, weekStart), firstWeekOf(year + 1, weekStart), WEEK);
}
