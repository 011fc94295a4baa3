import { Budget } from "./budget";
import { parseBusyCalendars } from "./busy";
import { Clocks } from "./clocks";
import type { Property } from "./content-line";
import { MAX_CALENDAR_BYTES } from "./decode";
import { blockingGroups, hashedUid, readEvent, TIME_PROPERTIES, uidOf } from "./event";
import { busyPeriods, coverage } from "./free-busy";
import { IcsError } from "./ics-error";
import { childrenNamed, type Component } from "./parse";

const KEPT_PARAMS = ["TZID", "RANGE", "FBTYPE"];

/**
 * Reduces a calendar file to its times, so that it can be stored: `readBusy` gives the same result
 * for both. The owner's declines are settled here, so no address is kept. Throws `IcsError`.
 */
export function scrubCalendar(data: Uint8Array | string, owner: readonly string[]): string {
  const budget = new Budget();
  const text = parseBusyCalendars(data, owner)
    .map((c) => scrubOne(c, owner, budget))
    .join("");
  if (Buffer.byteLength(text) > MAX_CALENDAR_BYTES) throw new IcsError("too_large");
  return text;
}

function scrubOne(calendar: Component, owner: readonly string[], budget: Budget): string {
  const clocks = new Clocks(calendar, "UTC", budget);
  const zones = childrenNamed([calendar], "VTIMEZONE").map((zone) => {
    const observances = zone.children.filter(({ name }) => /^(STANDARD|DAYLIGHT)$/.test(name));
    return wrap(zone.name, [...times(zone), ...observances.map((o) => wrap(o.name, times(o)))]);
  });

  const events = blockingGroups(calendar, owner)
    .flat()
    .map((component) => {
      const { start, end, blocks, sequence } = readEvent(component, owner);
      // Whoever uploads a file should hear of an unknown zone now, and not at a later read.
      if (blocks) for (const time of [start, end]) if (time && "wall" in time) clocks.check(time);
      const uid = uidOf(component);
      return wrap("VEVENT", [
        uid && `UID:${hashedUid(uid)}\r\n`,
        sequence ? `SEQUENCE:${sequence}\r\n` : "",
        blocks ? "" : "TRANSP:TRANSPARENT\r\n",
        ...times(component),
      ]);
    });

  const isBounded = coverage(calendar) !== null;
  const lists = childrenNamed([calendar], "VFREEBUSY").map((list) => {
    busyPeriods(list).forEach(({ start }) => clocks.check(start));
    return wrap(list.name, times(list, isBounded ? TIME_PROPERTIES : ["FREEBUSY"]));
  });
  return wrap("VCALENDAR", ["VERSION:2.0\r\n", ...zones, ...events, ...lists]);
}

function wrap(name: string, content: string[]): string {
  return `BEGIN:${name}\r\n${content.join("")}END:${name}\r\n`;
}

function times({ properties }: Component, names: readonly string[] = TIME_PROPERTIES): string[] {
  const hasEnd = properties.some(({ name, value }) => name === "DTEND" && value);
  return properties
    .filter(({ name }) => names.includes(name) && !(hasEnd && name === "DURATION"))
    .map(serialize);
}

function serialize({ name, params, value }: Property): string {
  const kept = KEPT_PARAMS.map((key) => (params[key] ? `;${key}="${params[key]}"` : ""));
  return `${name}${kept.join("")}:${value}\r\n`;
}
