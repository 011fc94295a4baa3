import { DAY, HOUR, type Instant, type Interval } from "./intervals";
import { isZone, offsetAt } from "./zones";

/** Zones that stopped changing their clocks. Older zone data goes on changing them. */
interface RuleChange {
  zones: string[];
  since: Instant;
  offset: number;
}

// From comparing IANA releases 2025c and 2026d. Aliases are listed because runtimes differ
// in which name they treat as the real one.
const RULE_CHANGES: RuleChange[] = [
  {
    zones: ["america/vancouver", "canada/pacific"],
    since: Date.parse("2026-11-01T09:00:00Z"),
    offset: -7 * HOUR,
  },
  {
    zones: ["america/edmonton", "america/yellowknife", "america/inuvik", "canada/mountain"],
    since: Date.parse("2026-11-01T08:00:00Z"),
    offset: -6 * HOUR,
  },
  {
    zones: ["africa/casablanca", "africa/el_aaiun"],
    since: Date.parse("2026-09-20T01:00:00Z"),
    offset: 0,
  },
];

function isWrongDuring(zone: string, range: Interval): boolean {
  const change = RULE_CHANGES.find(({ zones }) => zones.includes(zone.toLowerCase()));
  // A runtime that has this change may know of later ones too, so it is trusted.
  if (!change || offsetAt(zone, change.since) === change.offset) return false;
  if (range.end <= change.since) return false;
  for (let at = Math.max(range.start, change.since); at < range.end; at += DAY) {
    if (offsetAt(zone, at) !== change.offset) return true;
  }
  return offsetAt(zone, range.end - 1) !== change.offset;
}

/** Those of `zones` whose clocks this runtime is known to get wrong at some time in `range`. */
export function outdatedZones(zones: readonly string[], range: Interval): string[] {
  return [...new Set(zones)].filter((zone) => isZone(zone) && isWrongDuring(zone, range));
}

/** The runtime's IANA release, such as "2025c". Browsers do not tell. */
export function zoneDataVersion(): string {
  return globalThis.process?.versions?.tz ?? "unknown";
}
