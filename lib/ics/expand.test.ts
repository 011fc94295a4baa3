import fc from "fast-check";
import { expect, it } from "vitest";
import { DAY, iso } from "@/lib/time/intervals";
import { Budget } from "./budget";
import { expand } from "./expand";
import { parseRule } from "./rule";

const START = Date.parse("2027-01-31T09:00Z");

function fire(value: string, from = START, to = START + 1500 * DAY): number[] {
  const rule = parseRule({ name: "RRULE", params: {}, value, line: 1 });
  return [...expand(rule, START, { from, to }, new Budget())];
}

const RULES = [
  ["FREQ=MONTHLY", "2027-01-31 2027-03-31 2027-05-31"],
  ["FREQ=MONTHLY;BYMONTHDAY=-1", "2027-01-31 2027-02-28 2027-03-31"],
  ["FREQ=MONTHLY;BYDAY=-2FR", "2027-02-19 2027-03-19"],
  ["FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=1,-1", "2027-02-01 2027-02-26 2027-03-01"],
  ["FREQ=WEEKLY;INTERVAL=2;BYDAY=SU,TU", "2027-01-31 2027-02-09 2027-02-14"],
  ["FREQ=WEEKLY;INTERVAL=2;BYDAY=SU,TU;WKST=SU", "2027-01-31 2027-02-02 2027-02-14"],
  ["FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=29", "2028-02-29"],
  ["FREQ=YEARLY;BYWEEKNO=1;BYDAY=MO", "2028-01-03 2029-01-01 2029-12-31"],
  ["FREQ=YEARLY;BYDAY=10MO", "2027-03-08 2028-03-06"],
  ["FREQ=YEARLY;BYYEARDAY=60,-1", "2027-03-01 2027-12-31 2028-02-29"],
  ["FREQ=DAILY;INTERVAL=10;BYHOUR=8,17", "2027-01-31T17 2027-02-10T08"],
  ["FREQ=HOURLY;INTERVAL=7;BYDAY=MO", "2027-02-01T06 2027-02-01T13 2027-02-01T20 2027-02-08T06"],
  ["FREQ=MINUTELY;INTERVAL=40;BYHOUR=10", "2027-01-31T10:20 2027-02-01T10:20"],
] as const;

it.each(RULES)("expands %s", (rule, expected) => {
  const times = expected.split(" ");
  const fired = fire(`${rule};COUNT=${times.length}`);
  expect(fired.map((wall) => iso(wall).slice(0, times[0]?.length))).toEqual(times);
});

it.each(RULES)("jumps to a window with the same result as walking there: %s", (rule) => {
  const walked = fire(rule);
  const property = fc.property(fc.nat(1400 * DAY), (offset) => {
    const [from, to] = [START + offset, START + offset + 60 * DAY];
    expect(fire(rule, from, to)).toEqual(walked.filter((wall) => from <= wall && wall <= to));
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});
