import { clip, type Interval } from "@/lib/time/intervals";
import { CalendarError, type BusyResult } from "./types";

const MAX_PAGES = 500;

/** Every item of every page, or an error: part of a list must never pass for the whole. */
export async function allPages<Item>(
  page: (cursor?: string) => Promise<{ items: Item[]; next?: string | null }>,
): Promise<Item[]> {
  const all: Item[] = [];
  const seen = new Set<string>();
  let cursor: string | undefined;
  for (;;) {
    const { items, next } = await page(cursor);
    all.push(...items);
    if (!next) return all;
    if (seen.has(next) || seen.size >= MAX_PAGES) throw new CalendarError("unreadable");
    seen.add((cursor = next));
  }
}

function windows({ start, end }: Interval, length: number): Interval[] {
  return Array.from({ length: Math.ceil((end - start) / length) }, (_, index) => ({
    start: start + index * length,
    end: Math.min(end, start + (index + 1) * length),
  }));
}

/**
 * Asks a free/busy service within its limits on calendars and time. A calendar that has a fault
 * in any window has that fault for the whole range.
 */
export async function readInBatches(
  ids: string[],
  range: Interval,
  limits: { calendars: number; length: number },
  ask: (ids: string[], window: Interval) => Promise<(id: string) => BusyResult>,
): Promise<Record<string, BusyResult>> {
  const results: [string, BusyResult][] = [];
  for (let first = 0; first < ids.length; first += limits.calendars) {
    const batch = ids.slice(first, first + limits.calendars);
    const answers = await Promise.all(windows(range, limits.length).map((w) => ask(batch, w)));
    for (const id of batch) {
      const parts = answers.map((answer) => answer(id));
      const busy = parts.flatMap((part) => ("busy" in part ? part.busy : []));
      results.push([id, parts.find((part) => "fault" in part) ?? { busy: clip(busy, range) }]);
    }
  }
  return Object.fromEntries(results);
}

/** Merging would silently drop an interval that makes no sense, and so show it as free. */
export function checkedInterval(start: number, end: number): Interval {
  if (!(start <= end)) throw new CalendarError("unreadable");
  return { start, end };
}
