const SHORT = 16;

/**
 * A sorted copy. Calendars spread their events over the weeks, so dealing them into equal
 * stretches of time nearly sorts them, several times quicker than a sort by comparison.
 */
export function sortedByStart<Item extends { start: number }>(items: readonly Item[]): Item[] {
  const count = items.length;
  let first = Infinity;
  let last = -Infinity;
  for (const { start } of items) {
    first = Math.min(first, start);
    last = Math.max(last, start);
  }
  const scale = (count - 1) / (last - first);
  if (count <= SHORT || !(scale > 0 && scale < Infinity)) return byComparison(items);

  // Where each stretch begins in the result.
  const places = new Array<number>(count + 1).fill(0);
  for (const { start } of items) places[(((start - first) * scale) | 0) + 1]!++;
  for (let stretch = 1; stretch <= count; stretch++) {
    if (places[stretch]! > 2 * SHORT) return byComparison(items);
    places[stretch]! += places[stretch - 1]!;
  }
  const sorted = items.slice();
  for (const item of items) sorted[places[((item.start - first) * scale) | 0]!++] = item;

  for (let next = 1; next < count; next++) {
    const item = sorted[next]!;
    let place = next;
    for (; place > 0 && sorted[place - 1]!.start > item.start; place--) {
      sorted[place] = sorted[place - 1]!;
    }
    sorted[place] = item;
  }
  return sorted;
}

function byComparison<Item extends { start: number }>(items: readonly Item[]): Item[] {
  return items.toSorted((a, b) => (a.start < b.start ? -1 : a.start > b.start ? 1 : 0));
}
