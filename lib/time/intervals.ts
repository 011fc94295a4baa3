/** Milliseconds since the Unix epoch. */
export type Instant = number;

/** A half-open stretch of time: it holds `start` and stops just before `end`. */
export interface Interval {
  start: Instant;
  end: Instant;
}

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export function iso(instant: Instant): string {
  return new Date(instant).toISOString().replace(".000Z", "Z");
}

export function overlaps(a: Interval, b: Interval): boolean {
  return a.start < b.end && b.start < a.end;
}

export function contains(outer: Interval, inner: Interval): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

export function sameInterval(a: Interval, b: Interval): boolean {
  return a.start === b.start && a.end === b.end;
}

/** Sorts, drops empty intervals and joins those that overlap or touch. */
export function merge(intervals: readonly Interval[]): Interval[] {
  const merged: Interval[] = [];
  const sorted = intervals.filter((i) => i.start < i.end).sort((a, b) => a.start - b.start);
  for (const { start, end } of sorted) {
    const last = merged.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else merged.push({ start, end });
  }
  return merged;
}

/** The time that lies in both lists, merged. */
export function intersect(a: readonly Interval[], b: readonly Interval[]): Interval[] {
  return subtract(a, subtract(a, b));
}

/** The time in `from` that is not in `cuts`, merged. */
export function subtract(from: readonly Interval[], cuts: readonly Interval[]): Interval[] {
  const sortedCuts = merge(cuts);
  const left: Interval[] = [];
  let index = 0;
  for (const { start, end } of merge(from)) {
    let cursor = start;
    for (let cut = sortedCuts[index]; cut && cut.start < end; cut = sortedCuts[++index]) {
      if (cut.start > cursor) left.push({ start: cursor, end: cut.start });
      cursor = Math.max(cursor, cut.end);
      if (cut.end > end) break;
    }
    if (cursor < end) left.push({ start: cursor, end });
  }
  return left;
}

/** The parts of `intervals` inside `range`, merged. */
export function clip(intervals: readonly Interval[], range: Interval): Interval[] {
  return merge(
    intervals.map((i) => ({
      start: Math.max(i.start, range.start),
      end: Math.min(i.end, range.end),
    })),
  );
}

/** Whether one interval of a merged list holds all of `slot`. */
export function covers(merged: readonly Interval[], slot: Interval): boolean {
  return merged.some((interval) => contains(interval, slot));
}
