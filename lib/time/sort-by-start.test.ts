import fc from "fast-check";
import { expect, test } from "vitest";
import { sortedByStart } from "./sort-by-start";

test("it agrees with a plain sort on spread, clustered and endless times", () => {
  const spread = fc.integer({ min: 0, max: 1e9 }).map((n) => 1.8e12 + n);
  const starts = fc.oneof(
    fc.array(spread, { size: "large" }),
    fc.array(fc.oneof(spread, fc.constant(1.8e12)), { size: "large" }),
    fc.array(fc.oneof(spread, fc.constantFrom(-Infinity, Infinity, -5)), { size: "medium" }),
  );
  fc.assert(
    fc.property(starts, (list) => {
      const sorted = sortedByStart(list.map((start) => ({ start })));
      expect(sorted.map(({ start }) => start)).toEqual([...new Float64Array(list).sort()]);
    }),
    { seed: 1, numRuns: 200 },
  );
});
