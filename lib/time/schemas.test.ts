import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { instantSchema, localDateSchema, zoneSchema } from "./schemas";

describe("instantSchema", () => {
  it("agrees with Date.parse on well-formed instants", () => {
    const dates = fc.date({
      min: new Date("1890-01-01"),
      max: new Date("2410-01-01"),
      noInvalidDate: true,
    });
    const lengths = fc.constantFrom(16, 19, 21, 23);
    const offsets = fc.constantFrom("Z", "+00:00", "+05:45", "-03:30", "+14:00");
    const property = fc.property(dates, lengths, offsets, (date, length, offset) => {
      const text = date.toISOString().slice(0, length) + offset;
      expect(instantSchema.parse(text)).toBe(Date.parse(text));
    });
    fc.assert(property, { seed: 1, numRuns: 3000 });
  });

  it("takes a leap day and drops digits below a millisecond", () => {
    expect(instantSchema.parse("2028-02-29T00:00:00.123456Z")).toBe(Date.UTC(2028, 1, 29) + 123);
  });

  it("refuses an instant with any one character spoilt", () => {
    const text = "2027-03-16T14:00:05.250+05:30";
    const spoilt = [...text].map((_, at) => `${text.slice(0, at)}x${text.slice(at + 1)}`);
    expect(spoilt.filter((each) => instantSchema.safeParse(each).success)).toEqual([]);
  });

  it.each([
    "2027-03-16T14:00:Z",
    "2027-03-16T14:00:00.Z",
    "2027-03-16T14+01:00",
    "2027-03-16T14:00:00",
    "2027-03-16",
    "2027-02-29T14:00:00Z",
    "2100-02-29T14:00:00Z",
    "2027-04-31T14:00:00Z",
    "2027-13-01T14:00:00Z",
    "2027-03-16T25:00:00Z",
    "2027-03-16T14:00:61Z",
    "2027-03-16T14:00:00+25:00",
    1805205600000,
  ])("refuses %s and says what to write", (input) => {
    expect(instantSchema.safeParse(input).error?.issues[0]?.message).toContain("with an offset");
  });
});

it("says what a zone and a date should look like", () => {
  expect(zoneSchema.safeParse("Mars/Olympus").error?.message).toContain("Europe/London");
  expect(localDateSchema.safeParse("2027-02-30").error?.message).toContain("YYYY-MM-DD");
});
