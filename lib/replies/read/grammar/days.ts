import type { WrittenDate } from "./dates";

export interface Weekday {
  type: "weekday";
  weekday: number;
  which: "bare" | "every" | "this" | "next" | "last";
}

export type SingleDay =
  Weekday | WrittenDate | { type: "relative"; offset: number; weekday?: number };

export interface Week {
  type: "week";
  /**
   * Weeks from the one in which the reply came, a day in the week, the week last spoken of, the
   * one after it, or one of the date range.
   */
  of: number | SingleDay | "same" | "following" | "first" | "second";
  /** "All week" offers every day; "next week" may only say where the days that follow lie. */
  whole: boolean;
}

export type Day =
  | SingleDay
  | Week
  | { type: "span"; from: SingleDay; to: SingleDay }
  | { type: "open"; side: "before" | "after"; day: SingleDay; inclusive: boolean }
  | { type: "option"; pick: number | "all" | "middle" | "last" | "only" | "others" }
  | { type: "every" | "otherDays" | "rest" | "same" | "both" | "weekend" | "vague" | "elsewhere" };

export function isSingleDay(day: Day | undefined): day is SingleDay {
  return day?.type === "weekday" || day?.type === "date" || day?.type === "relative";
}
