import type { Cursor } from "./cursor";
import { anyOf, named, numbered, Phrases } from "./phrases";

export interface Clock {
  /** Minutes since midnight. Unless `settled`, the reading that lies in 07:00-18:59. */
  minutes: number;
  /** The half of the day is known. */
  settled: boolean;
  /** Written in a way that only a time is, unlike a plain number. */
  marked: boolean;
}

export const NOON = 12 * 60;
const EARLIEST_GUESS = 7 * 60;

const NUMBERS = numbered(
  "one; two; three; four; five; six; seven; eight; nine; ten; eleven; twelve",
);
const NAMED = new Phrases([
  [NOON, "12|12:00|the? noon|midday|mid_day; 12|12:00 nn"],
  [2 * NOON, "midnight"],
]);
const FRACTIONS = new Phrases([
  [30, "half past"],
  [15, "a? quarter past|after"],
  [-15, "a? quarter to"],
]);
const SPOKEN_MINUTES = new Phrases([
  [15, "fifteen"],
  [30, "thirty"],
  [45, "forty five"],
]);
const HALVES = named({
  am: "am; in|of the morning",
  pm: "pm; in|of the afternoon|evening; at night",
});
const CLOCK_WORDS = anyOf("oclock|h|uhr|hs|ish|sharp|prompt; o clock; - ish");
export const UNITS = anyOf(`minutes|hour|hours|day|days|week|weeks|month|months|year|years
  seconds|nights|times|rounds|more|other|of|below|percent|degrees|miles|km|inches|feet
  people|persons|kids|children|colleagues|attendees|guests|staff|employees
  pages|slides|items|things|questions|emails|messages|points|goals|cups|floors|stops
  options|slots|windows|meetings|calls|interviews
  hundred|thousand|million|dollars|euros|pounds|bucks|quid`);
// Elsewhere, "half three" often means 2:30.
const HALF_MEANS_PAST = /^Europe\/(London|Dublin)$/;

function digits(cursor: Cursor): { hour: number; minute: number; marked: boolean } | null {
  const [written, hour, minute] = cursor.takeShape(/^(\d\d?)(?:[:.h]?(\d\d))?$/) ?? [];
  if (written) {
    const runTogether = /^\d{3,4}$/.test(written);
    const isYear = written.startsWith("20") && !/^(-|to|until)$/.test(cursor.peek(-2));
    if (runTogether && (Number(minute) % 15 !== 0 || (isYear && written.length === 4))) return null;
    return { hour: Number(hour), minute: Number(minute ?? 0), marked: !!minute && !runTogether };
  }
  const spoken = cursor.take(NUMBERS);
  if (!spoken) return null;
  const minutes = cursor.take(SPOKEN_MINUTES) ?? 0;
  return { hour: spoken, minute: minutes, marked: minutes > 0 };
}

function halfOfDay(cursor: Cursor): "am" | "pm" | null {
  const half = cursor.take(HALVES);
  if (half) return half;
  if (cursor.takeWord("p")) return "pm";
  const isSuffix = cursor.peek() === "a" && /^(|\W|to|until|or|and|on)$/.test(cursor.peek(1));
  return isSuffix && cursor.takeWord("a") ? "am" : null;
}

/** "3", "3:30pm", "1530", "half past three", "noon". */
export function clock(cursor: Cursor): Clock | null {
  const fixed = cursor.take(NAMED);
  if (fixed) return { minutes: fixed, settled: true, marked: true };
  const british = HALF_MEANS_PAST.test(cursor.context.participantZone);
  const fraction = cursor.take(FRACTIONS) ?? (british && cursor.takeWord("half") ? 30 : 0);
  const dawn = cursor.peek().startsWith("06");
  const long = cursor.peek().length > 2 && /^\d/.test(cursor.peek());
  const face = digits(cursor);
  if (!face || face.hour > 24 || face.minute > 59) return null;
  const suffix =
    !!cursor.take(CLOCK_WORDS) || ((long || face.hour > 12) && cursor.takeWord("hours", "hour"));
  const half = halfOfDay(cursor);
  cursor.take(CLOCK_WORDS);
  const marked = face.marked || suffix || half !== null || fraction !== 0;
  const minutes = face.hour * 60 + face.minute + fraction;
  if (face.hour > 12 || face.hour === 0 || (dawn && !half))
    return { minutes, settled: true, marked };
  if (half)
    return { minutes: (minutes % NOON) + (half === "pm" ? NOON : 0), settled: true, marked };
  return { minutes: minutes < EARLIEST_GUESS ? minutes + NOON : minutes, settled: false, marked };
}

/** The two ends of a range, each read in the light of the other: "11-2pm", "6-8", "7-9pm". */
export function settleRange(from: Clock, to: Clock): { start: number; end: number } {
  let start = from.minutes;
  let end = to.minutes;
  if (!from.settled && to.settled) {
    const early = start % NOON;
    const twentyFourHour = end >= 20 * 60 && !to.marked;
    start =
      early + NOON < end && !(twentyFourHour && early >= EARLIEST_GUESS) ? early + NOON : early;
  }
  if (!to.settled) end %= NOON;
  while (end <= start) end += to.settled ? 2 * NOON : NOON;
  return { start, end };
}
