import type { Cursor } from "./cursor";
import { dates, MONTHS, plainDate, type WrittenDate } from "./dates";
import { hours, MOVES } from "./hours";
import { anyOf, named, numbered, Phrases } from "./phrases";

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

const WEEKDAYS =
  numbered(`monday|mon; tuesday|tue|tues|tu; wednesday|wed|weds; thursday|thu|thur|thurs|thrs;
  friday|fri; saturday|sat; sunday|sun`);
const PLURALS = numbered("mondays; tuesdays; wednesdays; thursdays; fridays; saturdays; sundays");
const WHICH = named({
  this: "this; this|the? coming|upcoming",
  next: "next",
  last: "last; this past",
  every: "every|any|each|all|both|either; any|each|both|either of the",
});
const RELATIVE = new Phrases([
  [{ offset: -1 }, "yesterday"],
  [{ offset: 0 }, "today"],
  [{ offset: 1 }, "tomorrow"],
  [{ offset: 2 }, "the? day after tomorrow"],
]);
const WEEKS = new Phrases<{ of: Week["of"] }>([
  [{ of: -1 }, "last week"],
  [{ of: 0 }, "this|the_current week"],
  [{ of: 1 }, "the? next week; the|this? coming|upcoming week"],
  [{ of: 2 }, "the? week after next"],
  [{ of: "following" }, "the? following week; the week after that?"],
  [{ of: "first" }, "the? first week; week one"],
  [{ of: "second" }, "the? second week; week two"],
  [{ of: "same" }, "that|the|the_same|my? week"],
]);
const WHOLE = anyOf("all; all|the_whole|the_rest|rest of; the? whole|entire; throughout");
const WEEK_OF = anyOf("the? week of|commencing|beginning|starting; w/c");
const WORDED = named({
  every: `any|every|each|whichever|whatever week|working|work|business? day|weekday|weeknight|date
    all the? working|business? days|weekdays; weekdays; daily; any of the|those|these two|three|four|five? days
    not mind which|what day; you? pick|choose|name a|the day; no matter which|what day`,
  otherDays: "any|every|all|all_the|the? other|remaining two|three|four? day|days|weekday|weekdays",
  rest: "the? rest|remainder of the|my? week; everything|anything|anywhere|all else; any|all other time|times",
  same: "that|the_same|same day|date; the? rest|remainder of the|that day",
  both: "both|either|those|these|these_two|those_two day|days|dates; in both cases; on both|either; on any|either|both|each|all of them; on? all two|three|four|five days; either|both|any of those|these days",
  weekend: "the|this|next? weekend|weekends",
  vague: `early|late|later|earlier|mid in|on_in? the|this|next? week; midweek; most|some|certain days|mornings|afternoons
    most|much|part|some|half of the|this|next week; the? end|start|beginning|middle|top|first_half|second_half|latter_half|first_part|back_half|back_end of the|this|next? week
    the? next few|couple_of|two days|weeks; the? next|following day; the day|one after|before; a|one week later|earlier; the? whole? first|second|last week of|in; the third week
    the following|first|second|third|last monday|tuesday|wednesday|thursday|friday; a|one|two|a_few|a_couple_of days a|per week
    a week on|from monday|tuesday|wednesday|thursday|friday|today|tomorrow; every other monday|tuesday|wednesday|thursday|friday
    monday|tuesday|wednesday|thursday|friday after_next|week`,
  elsewhere: `next|this month|quarter|year; the? end|start|beginning|middle of the|this|next? month|quarter|year
    another|a_different|some_other day|week|date; the week before|prior; the previous week; in a|two|three|2|3|a_few|a_couple_of week|weeks|days|month|months
    this time of the? year; after|before easter|christmas|the_holidays; good|black friday; easter|whit|cyber monday; this morning|afternoon|evening; last night`,
});
const EITHER_SIDE = anyOf("on? either side of_that|of_it?");
const THESE_DAYS = anyOf("any of these|those two|three|four|five? days");
const THE_REST = anyOf("the rest");
const THROUGH = anyOf("-|to|through|until|through_to|up_to and_including?");
const OPENERS = named({
  after: "after",
  from: "from|starting|starting_from|starting_on|as_of|as_from|not_before|not_until",
  before: "before|prior_to",
  until: "until|through|up_to|up_until|by|no_later_than|up_to_and_including|until_and_including",
});
const PREDICATE =
  /^((\w+ly|all|also|pretty|wide) )?(good|fine|ok|great|best|better|perfect|free|open|clear|looking|the|an?|my)\b/;
const ONWARDS = anyOf("onwards|onward|forward; or|and later|after|beyond");

function lacksVerb({ words, at }: Cursor): boolean {
  const opens = !/^(on|and|or|do|,)$/.test(words[at - 2] ?? "") || words[at - 2] === ",";
  return opens && PREDICATE.test(words.slice(at, at + 3).join(" "));
}

function weekday(cursor: Cursor): Weekday | null {
  const which = cursor.take(WHICH);
  const plural = cursor.take(PLURALS);
  // "Tuesdays fine" may be one Tuesday that has lost its apostrophe.
  if (plural)
    return {
      type: "weekday",
      weekday: plural,
      which: !which && lacksVerb(cursor) ? "bare" : "every",
    };
  const isOtherWord =
    /^(sat|sun)$/.test(cursor.peek()) && /^(i|the|we|of|some)$/.test(cursor.peek(-1));
  const pairs = /^(both|either)$/.test(cursor.peek(-1));
  const day = isOtherWord ? null : cursor.take(WEEKDAYS);
  if (!day) return null;
  // "Either Friday" is every Friday, but "either Friday or Monday" is one of each.
  const listed =
    pairs && cursor.words.slice(cursor.at, cursor.at + 8).some((word) => /^(and|or)$/.test(word));
  return { type: "weekday", weekday: day, which: listed ? "bare" : (which ?? "bare") };
}

/** Reads what restates the day just read: the second half of "Tuesday (16th)" or "tomorrow, Friday". */
function apposition<Value>(
  cursor: Cursor,
  marks: string[],
  rule: () => Value | null,
): Value | null {
  return cursor.attempt(() => {
    const bracket = cursor.takeWord("(");
    if (!bracket) cursor.takeWord(...marks);
    const value = rule();
    if (bracket) cursor.takeWord(")");
    return value;
  });
}

/** The "6 and 13" of "both Tuesdays, 6 and 13". */
function plainDates(cursor: Cursor, { weekday }: Weekday): WrittenDate[] | null {
  const first = plainDate(cursor, weekday);
  const second = first && cursor.takeWord("and", "or") ? plainDate(cursor, weekday) : null;
  return first && second && [...first, ...second];
}

function singleDays(cursor: Cursor): SingleDay[] | null {
  const day = cursor.attempt(weekday);
  if (day) {
    const listed =
      day.which === "every" && apposition(cursor, [","], () => plainDates(cursor, day));
    if (listed) return listed;
    const written =
      apposition(cursor, [",", "-"], () => dates(cursor)) ??
      apposition(cursor, [], () => plainDate(cursor, day.weekday));
    if (!written) return [day];
    return written.map((date, index) => (index ? date : { ...date, weekday: day.weekday }));
  }
  const relative = cursor.take(RELATIVE);
  const found: Exclude<SingleDay, Weekday>[] | null = relative
    ? [{ type: "relative", ...relative }]
    : dates(cursor);
  if (found?.length !== 1) return found;
  const name = apposition(cursor, [], () => cursor.take(WEEKDAYS));
  return found.map((date) => ({ ...date, weekday: name ?? undefined }));
}

function daysOrSpan(cursor: Cursor): Day[] | null {
  if (cursor.follows(MOVES)) {
    cursor.takeWord("from");
    return singleDays(cursor);
  }
  const between = cursor.takeWord("between");
  const opener = cursor.take(OPENERS);
  const days = singleDays(cursor);
  const [day] = days ?? [];
  if (!day || days?.length !== 1) return days;
  const to = cursor.attempt(() => {
    const joined = cursor.take(THROUGH) ?? (between && cursor.takeWord("and"));
    return joined ? (singleDays(cursor)?.[0] ?? null) : null;
  });
  if (to) return [{ type: "span", from: day, to }];
  const side = cursor.take(ONWARDS) ? "from" : opener;
  const opensRange = opener === "from" && cursor.looksAt(hours)?.form === "range";
  if (!side || opensRange) return days;
  const inclusive = side === "from" || side === "until";
  return [
    {
      type: "open",
      side: side === "after" || side === "from" ? "after" : "before",
      day,
      inclusive,
    },
  ];
}

function week(cursor: Cursor): Day[] | null {
  const whole = cursor.take(WHOLE) !== null;
  const anchor = cursor.attempt(() => (cursor.take(WEEK_OF) ? singleDays(cursor) : null))?.[0];
  const of =
    anchor ??
    (whole || cursor.peek() !== "week" || /^(one|two)$/.test(cursor.peek(1))
      ? cursor.take(WEEKS)?.of
      : undefined);
  return of === undefined ? null : [{ type: "week", of, whole }];
}

function month(cursor: Cursor): Day[] | null {
  const led = cursor.takeWord("in", "from", "until", "of", "early", "mid", "late", "to", "after");
  return led && cursor.take(MONTHS) && !/^\d/.test(cursor.peek()) ? [{ type: "elsewhere" }] : null;
}

/** "I'm booked 11-3 but free either side". */
function eitherSide(cursor: Cursor): Day[] | null {
  const free = /^(free|fine|available|clear|open|but|so)$/.test(cursor.peek(-1));
  return free && cursor.take(EITHER_SIDE) ? [{ type: "same" }] : null;
}

/** "Any of these days" means the days that its sentence has named, if it has named some. */
function namedDays(cursor: Cursor): Day[] | null {
  const { words, at } = cursor;
  const named = () => words.slice(0, at).some((_, start) => WEEKDAYS.match(words, start));
  return cursor.take(THESE_DAYS) && named() ? [{ type: "both" }] : null;
}

function worded(cursor: Cursor): Day[] | null {
  const type =
    cursor.take(WORDED) ?? (cursor.take(THE_REST) && cursor.peek() !== "of" ? "rest" : null);
  return type && !(type === "both" && cursor.sees(WEEKDAYS)) ? [{ type }] : null;
}

/** The rules for days. The one that reads furthest wins. */
export const DAY_RULES = [namedDays, worded, daysOrSpan, week, month, eitherSide];
