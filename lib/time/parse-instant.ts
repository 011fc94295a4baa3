import type { Instant } from "./intervals";

const DAYS_BEFORE_MONTH = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365];
const DAYS_FROM_YEAR_ONE_TO_EPOCH = 719_162;
const SHORTEST = "2027-03-16T14:00Z".length;

// Character codes.
const ZERO = 48;
const PLUS = 43;
const MINUS = 45;
const DOT = 46;
const COLON = 58;
const T = 84;
const Z = 90;

/** Stands for a character that is not a digit, and keeps any number made with it negative. */
const BAD = -100_000;

function digit(text: string, at: number): number {
  const value = text.charCodeAt(at) - ZERO;
  return value >= 0 && value <= 9 ? value : BAD;
}

function twoDigits(text: string, at: number): number {
  // Flipping the bits of "0" leaves a number under ten for a digit, and for nothing else.
  const tens = text.charCodeAt(at) ^ ZERO;
  const ones = text.charCodeAt(at + 1) ^ ZERO;
  return tens < 10 && ones < 10 ? tens * 10 + ones : BAD;
}

/** The leading `YYYY-MM-DD` as days since the epoch. */
function readDay(text: string): number {
  const year = twoDigits(text, 0) * 100 + twoDigits(text, 2);
  const month = twoDigits(text, 5);
  const day = twoDigits(text, 8);
  if (text.charCodeAt(4) !== MINUS || text.charCodeAt(7) !== MINUS) return NaN;
  if (year < 1 || month < 1 || month > 12 || day < 1) return NaN;

  const leap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0) ? 1 : 0;
  const dayOfYear = DAYS_BEFORE_MONTH[month - 1]! + (month > 2 ? leap : 0) + day;
  if (dayOfYear > DAYS_BEFORE_MONTH[month]! + (month > 1 ? leap : 0)) return NaN;
  const past = year - 1;
  const leapDays = (past >> 2) - ((past / 100) | 0) + ((past / 400) | 0);
  return past * 365 + leapDays + dayOfYear - 1 - DAYS_FROM_YEAR_ONE_TO_EPOCH;
}

/** `HH:MM` as minutes. */
function readClock(text: string, at: number): number {
  const hours = twoDigits(text, at);
  const minutes = twoDigits(text, at + 3);
  const inRange = hours >= 0 && hours < 24 && minutes >= 0 && minutes < 60;
  return inRange && text.charCodeAt(at + 2) === COLON ? hours * 60 + minutes : NaN;
}

/** What lies between the minutes and the offset (nothing, `:SS` or `:SS.fff`) as milliseconds. */
function readSeconds(text: string, end: number): number {
  if (end === 16) return 0;
  const seconds = twoDigits(text, 17);
  if (end < 19 || text.charCodeAt(16) !== COLON || seconds < 0 || seconds > 59) return NaN;
  if (end > 19 && (end === 20 || text.charCodeAt(19) !== DOT)) return NaN;

  let milliseconds = seconds * 1000;
  for (let at = 20, worth = 100; at < end; at++, worth = (worth / 10) | 0) {
    const value = digit(text, at);
    if (value < 0) return NaN;
    milliseconds += value * worth;
  }
  return milliseconds;
}

/** `+HH:MM` or `-HH:MM` as minutes. */
function readOffset(text: string, at: number): number {
  const sign = text.charCodeAt(at);
  if (sign === PLUS) return readClock(text, at + 1);
  return sign === MINUS ? -readClock(text, at + 1) : NaN;
}

/**
 * Reads an ISO 8601 instant with `Z` or an offset, and gives NaN for anything else. `Date.parse`
 * takes 30 February, reads a time with no offset in the server's zone, and is slower: reading
 * instants is the largest cost of a big problem.
 */
export function parseInstant(text: string): Instant {
  if (text.length < SHORTEST || text.charCodeAt(10) !== T) return NaN;
  const isUtc = text.charCodeAt(text.length - 1) === Z;
  const timeEnd = text.length - (isUtc ? 1 : 6);
  const offset = isUtc ? 0 : readOffset(text, timeEnd);
  const minutes = readDay(text) * 1440 + readClock(text, 11) - offset;
  return minutes * 60_000 + readSeconds(text, timeEnd);
}
