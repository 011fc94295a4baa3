import { z } from "zod";
import { parseInstant } from "./parse-instant";
import { isZone } from "./zones";

const ZONE_MESSAGE = "Use an IANA time zone, such as Europe/London";
export const INSTANT_MESSAGE = "Use an ISO 8601 time with an offset, such as 2027-03-16T14:00:00Z";

export const zoneSchema = z.string(ZONE_MESSAGE).refine(isZone, ZONE_MESSAGE);

export const localDateSchema = z.iso.date("Use a real date written as YYYY-MM-DD");

/** From ISO 8601 with `Z` or an offset to epoch milliseconds. */
export const instantSchema = z
  .string(INSTANT_MESSAGE)
  .transform(parseInstant)
  .pipe(z.number(INSTANT_MESSAGE));
