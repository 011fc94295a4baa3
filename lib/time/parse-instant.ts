import { DAY, HOUR, type Instant, MINUTE, SECOND } from "./intervals";

const SHAPE = /^\d{4}-\d\d-\d\dT\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:\d\d)$/;
const DAYS_BEFORE_MONTH = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365];
const DAYS_FROM_YEAR_ONE_TO_EPOCH = 719_162;
const ZERO = "0".charCodeAt(0);

function twoDigits(text: string, at: number): number {
  return (text.charCodeAt(at) - ZERO) * 10 + text.charCodeAt(at + 1) - ZERO;
}

function epochDay(year: number, month: number, day: number): number {
  if (year < 1 || month < 1 || month > 12 || day < 1) return NaN;
  const leap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0) ? 1 : 0;
  const dayOfYear = DAYS_BEFORE_MONTH[month - 1]! + (month > 2 ? leap : 0) + day;
  if (dayOfYear > DAYS_BEFORE_MONTH[month]! + (month > 1 ? leap : 0)) return NaN;
  const past = year - 1;
  const leapDays = (past >> 2) - ((past / 100) | 0) + ((past / 400) | 0);
  return past * 365 + leapDays + dayOfYear - 1 - DAYS_FROM_YEAR_ONE_TO_EPOCH;
}

function clockAt(text: string, at: number): number {
  const hours = twoDigits(text, at);
  const minutes = twoDigits(text, at + 3);
  return hours < 24 && minutes < 60 ? hours * HOUR + minutes * MINUTE : NaN;
}

/**
 * Reads an ISO 8601 instant with `Z` or an offset, and gives NaN for anything else.
 * `Date.parse` is slower, takes 30 February, and reads a time with no offset in the server's zone.
 */
export function parseInstant(text: string): Instant {
  if (!SHAPE.test(text)) return NaN;
  const isUtc = text[text.length - 1] === "Z";
  const zoneAt = text.length - (isUtc ? 1 : 6);
  const offset = isUtc ? 0 : clockAt(text, zoneAt + 1) * (text[zoneAt] === "-" ? -1 : 1);

  const seconds = zoneAt > 16 ? twoDigits(text, 17) : 0;
  if (seconds > 59) return NaN;
  let milliseconds = 0;
  for (let at = 20; at < 23; at++) {
    milliseconds = milliseconds * 10 + (at < zoneAt ? text.charCodeAt(at) - ZERO : 0);
  }

  const year = twoDigits(text, 0) * 100 + twoDigits(text, 2);
  const day = epochDay(year, twoDigits(text, 5), twoDigits(text, 8));
  return day * DAY + clockAt(text, 11) + seconds * SECOND + milliseconds - offset;
}
