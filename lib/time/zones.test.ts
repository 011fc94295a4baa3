import fc from "fast-check";
import { Temporal } from "temporal-polyfill";
import { describe, expect, it } from "vitest";
import { DAY, HOUR, iso, MINUTE } from "./intervals";
import { outdatedZones, zoneDataVersion } from "./zone-data";
import { dateRange, fromWallClock, instantAt, isZone, localTime, offsetAt } from "./zones";

const ZONES = [
  "America/New_York",
  "America/Santiago",
  "America/St_Johns",
  "Asia/Kathmandu",
  "Australia/Lord_Howe",
  "Europe/London",
  "Pacific/Chatham",
  "Pacific/Kiritimati",
];

const inZone = (instant: number, zone: string) =>
  Temporal.Instant.fromEpochMilliseconds(instant).toZonedDateTimeISO(zone);

const nearClockChange = fc
  .record({
    zone: fc.constantFrom(...ZONES),
    after: fc.integer({ min: Date.UTC(2020, 0), max: Date.UTC(2035, 0) }),
    quarters: fc.integer({ min: -100, max: 100 }),
  })
  .map(({ zone, after, quarters }) => {
    const change = inZone(after, zone).getTimeZoneTransition("next")?.epochMilliseconds ?? after;
    return { zone, instant: change + quarters * 15 * MINUTE };
  });

describe("zones", () => {
  it("agrees with Temporal around clock changes, in both directions", () => {
    const property = fc.property(nearClockChange, ({ zone, instant }) => {
      const expected = inZone(instant, zone);
      expect(localTime(instant, zone)).toEqual({
        date: expected.toPlainDate().toString(),
        minutes: expected.hour * 60 + expected.minute,
        weekday: expected.dayOfWeek,
      });
      const wall = inZone(instant, "UTC").toPlainDateTime();
      expect(fromWallClock(instant, zone)).toBe(wall.toZonedDateTime(zone).epochMilliseconds);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });

  it("moves a skipped time forward and takes the first of a repeated one", () => {
    expect(iso(instantAt("2027-03-14", 150, "America/New_York"))).toBe("2027-03-14T07:30:00Z");
    expect(iso(instantAt("2027-11-07", 90, "America/New_York"))).toBe("2027-11-07T05:30:00Z");
  });

  it("gives a changeover day its real length", () => {
    const { start, end } = dateRange("2027-03-28", "2027-03-28", "Europe/London");
    expect(end - start).toBe(23 * HOUR);
  });

  it("takes only IANA names as zones", () => {
    expect(["Asia/Kolkata", "UTC", "+02:00", "Mars/Olympus", ""].filter(isZone)).toHaveLength(2);
  });
});

describe("outdatedZones", () => {
  const zones = ["America/Vancouver", "Europe/London", "America/Vancouver", "Nowhere"];
  const weekFrom = (date: string) => ({ start: Date.parse(date), end: Date.parse(date) + 7 * DAY });

  it("warns exactly when this runtime still gives Vancouver a winter time", () => {
    const week = weekFrom("2027-01-11");
    const stale = offsetAt("America/Vancouver", week.start) === -8 * HOUR;
    expect(outdatedZones(zones, week)).toEqual(stale ? ["America/Vancouver"] : []);
  });

  it("is silent on dates for which old and new rules agree", () => {
    expect(outdatedZones(zones, weekFrom("2027-07-05"))).toEqual([]);
    expect(outdatedZones(zones, weekFrom("2026-01-12"))).toEqual([]);
  });

  it("names the runtime's release", () => {
    expect(zoneDataVersion()).toMatch(/^\d{4}[a-z]/);
  });
});
