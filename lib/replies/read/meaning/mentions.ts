import { NOON } from "../grammar/clock";
import { type Day, isSingleDay, type Week } from "../grammar/days";
import { type Hours, isExact, refine, VAGUE, WORKDAY } from "../grammar/hours";
import { isCue, isTime, type Term } from "../grammar/terms";
import type { Joint } from "../lexicon/joints";
import { extentOf } from "./extent";
import { withZones } from "./with-zones";
import { mentions, POSITIVE } from "./wording";

/** Days with the hours that go with them. Either list may be empty. */
export interface Mention {
  days: Day[];
  hours: Hours[];
  /** The week in which the days lie. */
  week?: Week;
  /** The same hours said again in another zone, which must agree. */
  restated?: Hours;
  /** It says more exactly what the offer before it meant. */
  refines?: boolean;
}

interface Chunk extends Mention {
  joint: Joint | null;
  hoursFirst: boolean;
}

/** "After 4" as the limit "not after 4". */
function opposite(hours: Hours): Hours {
  return hours.form === "from"
    ? { ...hours, form: "until", start: WORKDAY.start, end: hours.start, limit: true }
    : { ...hours, form: "from", start: hours.end, end: WORKDAY.end, limit: true };
}

function addHours(mention: Mention, hours: Hours, joint: Joint | null): void {
  const last = mention.hours.at(-1);
  if (!last) return void mention.hours.push(hours);
  const listed = joint === "or" || joint === "and";
  const elsewhere = hours.zones ? hours.zones !== last.zones : joint === "open" && !!last.zones;
  if (!listed && elsewhere && isExact(last) && isExact(hours)) {
    mention.restated = hours;
    return;
  }
  // A plain number before real hours was a date or a count: "day 14, from 10 to 1".
  if (!listed && last.form === "at" && last.weak && hours.form === "range")
    return void mention.hours.splice(-1, 1, hours);
  // The "nothing" of "nothing before 10 or after 4" covers both.
  if (listed && last.limit && !hours.limit && hours.form === last.form)
    return void mention.hours.push(opposite(hours));
  const closes =
    joint === "and" &&
    hours.form === "until" &&
    hours.end > last.start &&
    (last.form === "from" || (last.form === "range" && hours.end < last.end));
  const joined = (!listed || closes) && !last.limit && !hours.limit ? refine(last, hours) : null;
  if (joined) return void mention.hours.splice(-1, 1, joined);
  // Hours inside other hours, with no word between them, may be a break in those.
  const nested =
    last.form === "range" &&
    hours.form === "range" &&
    hours.start > last.start &&
    hours.end < last.end;
  if (nested && !listed) return void mention.hours.push(VAGUE);
  const evening =
    last.form === "at" && last.guessed && !hours.guessed && last.start + NOON <= hours.start;
  if (evening)
    mention.hours.splice(-1, 1, { ...last, start: last.start + NOON, end: last.end + NOON });
  // Side by side with no "or", two stretches that do not fit together were not understood.
  mention.hours.push(
    joint === null && !isExact(last) && !last.limit && !hours.limit ? VAGUE : hours,
  );
}

function chunksOf(terms: readonly Term[]): Chunk[] {
  const chunks: Chunk[] = [];
  let open: Chunk | null = null;
  let joint: Joint | null = null;
  for (const [index, term] of terms.entries()) {
    if (term.kind === "joint") [open, joint] = [null, term.joint];
    if (term.kind !== "days" && term.kind !== "hours") continue;
    // The Friday of "12 March at 10 on Friday" says that date again.
    const [date, more] = open?.days ?? [];
    const [named] = term.kind === "days" && terms[index - 1]?.text === "on" ? term.days : [];
    if (open && date?.type === "date" && !more && named?.type === "weekday") {
      open.days = [{ ...date, weekday: named.weekday }];
      continue;
    }
    const isWeek = term.kind === "days" && term.days[0]?.type === "week";
    const full: boolean = !!open && open.days.length > 0 && open.hours.length > 0;
    const dayFollows = terms.slice(index + 1, index + 3).some((t) => t.kind === "days");
    const repeats =
      term.kind === "hours" ? open?.hoursFirst && dayFollows : !open?.hoursFirst && !isWeek;
    if (!open || (full && repeats)) {
      chunks.push((open = { days: [], hours: [], joint, hoursFirst: term.kind === "hours" }));
      joint = "comma";
    }
    if (term.kind === "hours" && open.days.length === 0) open.hoursFirst = true;
    if (term.kind === "hours") addHours(open, term.hours, null);
    else if (term.days[0]?.type === "week") open.week = term.days[0];
    else open.days.push(...term.days);
  }
  return chunks;
}

function absorb(into: Chunk, chunk: Chunk): void {
  if (into.days.length === 0 && into.hours.length === 0) into.hoursFirst = chunk.hoursFirst;
  into.days.push(...chunk.days);
  into.week ??= chunk.week;
  into.restated ??= chunk.restated;
  chunk.hours.forEach((hours) => addHours(into, hours, chunk.joint));
}

function belongsTo(last: Chunk, chunk: Chunk, next: Chunk | undefined): boolean {
  const listed = chunk.joint === "or" || chunk.joint === "and";
  const isWeekAlone = (c: Chunk): boolean => !!c.week && c.days.length === 0;
  if (listed && (isWeekAlone(chunk) || isWeekAlone(last)) && (chunk.days.length || chunk.week))
    return false;
  if (
    chunk.days.length > 0 &&
    last.days.length > 0 &&
    last.days.every(({ type }) => type === "vague")
  )
    return false;
  if (chunk.days.length === 0) {
    const leadsNext =
      next?.hoursFirst && next.days.length > 0 && last.hoursFirst && last.days.length > 0;
    return !leadsNext || (!listed && chunk.joint !== "comma");
  }
  if (
    chunk.days.every(
      ({ type }) => type === "both" || (type === "every" && !listed && !last.hours.length),
    )
  )
    return true;
  if (last.days.length === 0) return chunk.hoursFirst ? last.hours.length > 0 || !!last.week : true;
  if (last.hours.length === 0) {
    const allDay = chunk.hours.every((hours) => hours.form === "allDay");
    return chunk.hours.length === 0 || (!chunk.hoursFirst && !allDay);
  }
  return last.hoursFirst && chunk.hours.length === 0;
}

/** "Both days" and "this time" add nothing to the days that stand beside them. */
function isRedundant(day: Day, days: readonly Day[]): boolean {
  if (day.type === "option") return day.pick === "only" && days.length > 1;
  if (day.type === "rest") return days.some((other) => other.type === "same" || isSingleDay(other));
  if (day.type === "vague") return days.some(({ type }) => type === "date");
  return day.type === "both" || day.type === "every";
}

function tidied({ days, hours, week, restated }: Mention, terms: readonly Term[]): Mention {
  const named = days.filter((day) => !isRedundant(day, days));
  const [first] = named;
  // "Wednesday mornings" means every Wednesday.
  if (named.length === 1 && first?.type === "weekday" && hours[0]?.habitual)
    named[0] = { ...first, which: "every" };
  const unnamed = week && days.length === 0 ? [week] : days;
  return { days: named.length ? named : unnamed, hours: extentOf(hours, terms), week, restated };
}

/** Hours that do not hold on every day: "respectively", "from Wednesday afternoon onwards". */
function distributed(mention: Mention, terms: readonly Term[]): Mention[] {
  const { days, hours } = mention;
  if (mentions(terms, /^respectively$/))
    return days.map((day, index) => ({ ...mention, days: [day], hours: [hours[index] ?? VAGUE] }));
  const [day] = days;
  const [first] = hours;
  const opens = day?.type === "open" && day.side === "after" && mentions(terms, /^onwards?$/);
  if (!opens || first?.form !== "part" || first.habitual || days.length > 1) return [mention];
  return [
    { ...mention, days: [day.day], hours: [{ ...first, form: "from" }] },
    { ...mention, days: [{ ...day, inclusive: false }], hours: [] },
  ];
}

/** "Swap Tuesday for Thursday" speaks for Thursday alone. */
function withoutOldTime(terms: readonly Term[]): readonly Term[] {
  const lead = terms.slice(0, terms.findIndex(isTime));
  const pivot = terms.findIndex(
    ({ text }, index) =>
      /^(to|for|with)$/.test(text) && isTime(terms[index - 1]) && isTime(terms[index + 1]),
  );
  return pivot > 0 &&
    mentions(lead, /\b(move|change|switch|shift|push|reschedule|swap|replace|trade)\b/)
    ? terms.slice(pivot)
    : terms;
}

/** In "Of Tuesday to Thursday I can only do the Thursday", the days before the verb are the choice. */
function withoutScope(terms: readonly Term[]): readonly Term[] {
  const verb = terms.findIndex((term) => isCue(term, "only", ...POSITIVE));
  if (verb < 0) return terms;
  const spans = terms.slice(0, verb).some((t) => t.kind === "days" && t.days[0]?.type === "span");
  const next = terms.slice(verb).find((term) => isTime(term) || term.kind === "joint");
  return spans && next?.kind === "days" && isSingleDay(next.days[0]) ? terms.slice(verb) : terms;
}

/** Pairs the days and the hours of a clause. */
export function mentionsOf(terms: readonly Term[]): Mention[] {
  const chunks = chunksOf(withZones(withoutScope(withoutOldTime(terms))));
  const groups: Chunk[] = [];
  chunks.forEach((chunk, index) => {
    const last = groups.at(-1);
    if (last && belongsTo(last, chunk, chunks[index + 1])) absorb(last, chunk);
    else groups.push(chunk);
  });
  const sharedWeek = groups.find((group) => group.week && group.days.length)?.week;
  return groups
    .map((group) => tidied(group, terms))
    .flatMap((mention) => distributed({ ...mention, week: mention.week ?? sharedWeek }, terms));
}
