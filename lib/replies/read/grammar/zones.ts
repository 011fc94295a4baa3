import { isZone, offsetAt } from "@/lib/time/zones";
import { anyPattern } from "../lexicon/pattern";
import { ABBREVIATIONS, PLACES, REGIONS } from "../lexicon/places";
import type { Cursor } from "./cursor";
import { anyOf, named } from "./phrases";

export interface ZoneName {
  /** The zones that it may mean: none if it is unknown, several if it is ambiguous. */
  zones: readonly string[];
  /** "Tokyo" is a place until it stands beside a time; "my time" is wherever the writer is. */
  form: "clock" | "place" | "own";
}

const TIME = anyOf(
  "standard|daylight|summer|local? time|times|timezone|time_zone|hours|hour|clock",
);
const PERSONAL = named({
  own: "my|our local? time|timezone|time_zone; local time; time here",
  organizer: "your local? time|timezone|time_zone|clock",
});

/** These name a clock only straight after a time: "4pm your time, noon mine". */
const BESIDE_CLOCK = named({
  own: "over? here; mine; where i am",
  organizer: "yours; at|on? your end",
});
const AFTER_CLOCK = /(\d( [ap]m)?|noon|midday|oclock)$/;

const LEADS_TO_CLOCK = anyPattern(
  "",
  "^(|\\W|\\d.*|[ap]m?|h|noon|midday|oclock|hours|onwards|times|are|is|all|in|on|use|using)$",
  "^((morning|afternoon|evening)s?|\\w+day|mon|tues?|weds?|thu\\w*|fri)$",
);

function offset(cursor: Cursor): ZoneName | null {
  if (!cursor.takeWord("utc", "gmt")) return null;
  const sign = cursor.takeShape(/^[+-]$/)?.[0];
  const [, hours, minutes = "00"] = cursor.takeShape(/^(\d\d?)(?:[:.]?(\d\d))?$/) ?? [];
  if (!sign || !hours) return null;
  // The signs of these zones' names are reversed by definition.
  const whole = `Etc/GMT${sign === "+" ? "-" : "+"}${Number(hours)}`;
  const india = `${sign}${Number(hours)}:${minutes}` === "+5:30" ? "Asia/Kolkata" : "";
  return { zones: [minutes === "00" ? whole : india].filter(isZone), form: "clock" };
}

/** Winnipeg keeps Central time, but London does not keep Irish time, whatever its clocks show. */
function isSameRegion(a: string, b: string, year: number): boolean {
  if (!a.startsWith("America/")) return a === b.replace("Calcutta", "Kolkata");
  return [0, 6].every(
    (month) => offsetAt(a, Date.UTC(year, month)) === offsetAt(b, Date.UTC(year, month)),
  );
}

/** An ambiguous name is settled if exactly one of its meanings is the zone of either side. */
function settle(zones: readonly string[], { context }: Cursor): readonly string[] {
  const year = new Date(context.receivedAt).getUTCFullYear();
  const sides = [context.participantZone, context.organizerZone];
  const near = zones.filter((zone) => sides.some((side) => isSameRegion(zone, side, year)));
  return near.length === 1 ? near : zones;
}

/** "ET", "UK time", "UTC+2", "your time", "Berlin". */
export function zone(cursor: Cursor): ZoneName | null {
  const fixed = cursor.attempt(offset);
  if (fixed) return fixed;
  const before = cursor.peek(-1);
  const followsClock = cursor.follows(/(\d|[ap]m)( \S+){1,2}$/);
  const whose =
    cursor.take(PERSONAL) ?? (cursor.follows(AFTER_CLOCK) ? cursor.take(BESIDE_CLOCK) : null);
  if (whose === "own") return { zones: [cursor.context.participantZone], form: "own" };
  // "Thanks for your time" names no clock.
  if (whose)
    return LEADS_TO_CLOCK.test(before) || followsClock
      ? { zones: [cursor.context.organizerZone], form: "clock" }
      : null;
  const besideTime = /^(\d.*|am|pm|noon|midday|oclock|hours|times|are|all|\()$/.test(before);
  const region = cursor.take(REGIONS);
  const abbreviation = region ? null : cursor.take(ABBREVIATIONS);
  const zones = (region ?? abbreviation ?? cursor.take(PLACES))?.split(" ");
  if (!zones) return null;
  // "PT" may be physiotherapy and "jst" a slip, unless they stand where a zone would.
  if (abbreviation && (!LEADS_TO_CLOCK.test(before) || cursor.peek() === "not")) return null;
  const isClock =
    cursor.take(TIME) !== null ||
    (before === "" && cursor.peek() === ":") ||
    abbreviation !== null ||
    (region !== null && besideTime);
  if (region && !isClock) return null;
  return { zones: settle(zones, cursor), form: isClock ? "clock" : "place" };
}
