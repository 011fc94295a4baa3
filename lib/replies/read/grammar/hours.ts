import { type Clock, clock, NOON, settleRange, UNITS } from "./clock";
import type { Cursor } from "./cursor";
import { anyOf, named } from "./phrases";

/** A time of day, in minutes since midnight. */
export interface Hours {
  form:
    | "range"
    | "at"
    | "from"
    | "until"
    | "part"
    | "allDay"
    | "vague"
    | "afterThat"
    | "beforeThat"
    | "asOffered";
  start: number;
  end: number;
  /** The half of the day was not written. */
  guessed?: boolean;
  /** Plain numbers, which may be no time at all. */
  weak?: boolean;
  /** Said of days in general: "mornings", "any afternoon". */
  habitual?: boolean;
  /** A bound on other times, whatever the verb: "not before 11", "I leave at 3". */
  limit?: boolean;
  /** The zones that the writer may mean. */
  zones?: readonly string[];
}

export const WORKDAY = { start: 9 * 60, end: 17 * 60 };
export const WHOLE_DAY = { start: 0, end: 2 * NOON };
export const ALL_DAY: Hours = { form: "allDay", ...WORKDAY };
export const VAGUE: Hours = { form: "vague", ...WHOLE_DAY };
const NIGHT: Hours = { ...VAGUE, start: WORKDAY.end };
const LONGEST_RANGE = 15 * 60;

const PARTS = {
  morning: { start: WORKDAY.start, end: NOON },
  afternoon: { start: NOON, end: WORKDAY.end },
  evening: { start: WORKDAY.end, end: 20 * 60 },
};
const PART = named({
  morning: "all|the_whole|the_entire|whole? morning|forenoon; in the am",
  afternoon: "all|the_whole|the_entire|whole? afternoon; in the pm; pm",
  evening: "all|the_whole|the_entire|whole? evening",
});
const HABITUAL_PART = named({
  morning: "mornings; any|every|each weekday? morning",
  afternoon: "afternoons; any|every|each weekday? afternoon",
  evening: "evenings; any|every|each weekday? evening",
});
const WORDED = named({
  allDay: `during|during_the? all|whole|full|entire the? day long?; any|whatever|whichever time|hour|slot; whenever; at? any point
    during? normal|regular|usual? business|working|office|work hours; throughout the day`,
  afterThat: "after|from that|then|which on|onwards?; afterwards|afterward|thereafter",
  beforeThat: "before|until|up_to that|then; beforehand",
  vague: `early|late|later|earlier|mid|most_of|part_of|some_of|much_of in? the? morning|afternoon|evening|day|mornings|afternoons
    after|before|around|over|at|during|until? lunch|lunchtime|lunch_time|lunch_hour|breakfast|dinner|teatime
    first|last thing; end|start|beginning|middle|half of the? day|morning|afternoon; eod|cob
    first|second half; after|before work|school|hours; early|late|later|earlier; close of business|play
    half a? day; half one|two|three|four|five|nine|ten|eleven|twelve|1|2|3|4|5|9|10|11|12; the? usual time|slot
    same time|slot as; out|outside of? hours`,
});
const ARRIVE = "arrive|land|get_in|get_back|be_back|am_back";
const LEADS = named({
  earliest: `not|nothing|never|not_anything before|until|earlier_than; no earlier|sooner than
    i? ${ARRIVE} at|by|around; back at|by|from|after; not ${ARRIVE} until|before; the? earliest i can do|start|make is
    at_the? earliest at|from|start; am? not online|in|around|there until|before; can|do|will|could not start|begin|join before|until`,
  latest: `not|nothing|never after|past|later_than|beyond; no later than; hard stop|out at|of|is_at
    have_to|need_to|must|will_have_to|will_need_to shoot|dash|head|nip|duck|slip|jump|hop|get|run|sign|log|be off|out|away at|by
    have_to|need_to|must bounce|split|scoot|stop|disappear at|by; ending|finishing latest at|by?; am|be finished|done|off_the_call by
    have_to|need_to|must? leave|finish|go at_the? latest by|at; at_the? latest by|at; gone|out|away by; ending|finishing|end no later than
    have_to|need_to|must|will_have_to|will_need_to? leave|go|run|dash|drop|drop_off|head_out|head_off|be_gone at|by
    we_are|we|we_can|it|it_is|have_to|need_to|must be? done|finished|finish|finishes|wrap_up|wrapped_up|wrap|end|ends|over|out|off|away|out_the_door|out_of_here by|before|at
 finishing|ending|finish|finished|done|leaving|ends by; latest finish|end; a? cutoff|cut_off of|at; need_to|have_to be off by; i? always|usually? leave|sign_off|stop at; am gone at; am|be? leaving at
    i? leave|am_leaving|am_off|clock_off|knock_off|log_off|sign_off|head_out|head_off|fly_out at`,
  from: "after|from|past|post|since|later_than; starting|beginning at|from?; as of|from; as early as; is not until",
  until: "before|until|up_to|up_until|earlier_than|prior_to|as_late_as",
  by: "by",
  between: "in? between; bet",
  at: "at|around|about|at_around|at_about|say",
});
const ROUGHLY = anyOf(
  "about|around|approx|approximately|roughly|say|like|my; the hours of; in hours; the interval; ore|h|kl|klo|godz",
);
const BEFORE_LUNCH = anyOf("before|until|up_to lunch|lunchtime|lunch_time (|,|-? at|around?");
const NOON_HOUR = anyOf("the? noon|midday hour");
const THROUGH = anyOf(
  "-|to|until|through|up_to|up_until|upto|às|à|bis|alle|tot; right|straight? through to|until",
);
const OPEN_END = named({
  from: "onwards|onward; or|and later|after|onwards; at the very? earliest; earliest; +; to|until|- the? end_of_day|end_of_the_day|eod|close|cob",
  until: "or|and earlier; at the very? latest; latest",
});

function range(cursor: Cursor, from: Clock, between: boolean): Hours | null {
  if (!cursor.take(THROUGH) && !(between && cursor.takeWord("and"))) return null;
  cursor.take(ROUGHLY);
  const to = clock(cursor);
  if (!to) return null;
  if (from.minutes === to.minutes && !to.marked) return null;
  const { start, end } = settleRange(from, to);
  const weak = !from.marked && !to.marked;
  if (end - start > LONGEST_RANGE || end > WHOLE_DAY.end) return { ...VAGUE, weak };
  return { form: "range", start, end, guessed: !from.settled && !to.settled, weak };
}

function openEnded(form: "from" | "until", time: Clock): Hours {
  const ends = { ...WORKDAY, [form === "from" ? "start" : "end"]: time.minutes };
  return { form, ...ends, guessed: !time.settled };
}

/** The "or after" of "3 or after", but not that of "before 10 or after 4". */
function openEnd(cursor: Cursor): "from" | "until" | null {
  const side = cursor.take(OPEN_END);
  return cursor.peek(-1) === "after" && cursor.looksAt(clock) ? null : side;
}

function movedTo(cursor: Cursor): Hours | null {
  return cursor.takeWord("from") && clock(cursor) && cursor.takeWord("to") ? numeric(cursor) : null;
}

/** After these words, "from Tuesday to Thursday" is an old time and a new one, and no range. */
export const MOVES =
  /\b(move|change|switch|shift|push|reschedule|swap) (it|this|that|us|me|my|(the|our|my) \w+)( back| forward)?$/;

function numeric(cursor: Cursor): Hours | null {
  if (cursor.follows(MOVES) && cursor.peek() === "from") return cursor.attempt(movedTo);
  // "Could we start from 4?" proposes a start, and no stretch.
  const proposesStart = cursor.follows(/\b(could|can|shall) we start$/) && cursor.takeWord("from");
  if (cursor.follows(/\b(was|were)$/) && /^(done|finished)$/.test(cursor.peek())) return null;
  const lead = proposesStart ? "at" : cursor.take(LEADS);
  cursor.take(ROUGHLY);
  // "After the 14h".
  if (lead && cursor.peek() === "the" && cursor.peek(2) === "h") cursor.at++;
  const spoken = /^[a-z]/.test(cursor.peek());
  const time = clock(cursor);
  if (!time) return null;
  const span = cursor.attempt(() => range(cursor, time, lead === "between"));
  // Nobody meets for "10 to 12 hours".
  if (span?.weak && span.start <= NOON && span.start >= WORKDAY.start && cursor.takeWord("hours"))
    return span;
  if ((span ? span.weak : !time.marked) && cursor.sees(UNITS)) return null;
  if (span) return lead === null || /^(from|between|at|by)$/.test(lead) ? span : VAGUE;
  if (lead === "earliest") return { ...openEnded("from", time), limit: true };
  // Nobody has to leave by 7 in the morning.
  const leaving =
    time.settled || time.minutes >= WORKDAY.start
      ? time
      : { ...time, minutes: time.minutes + NOON };
  if (lead === "latest") return { ...openEnded("until", leaving), limit: true };
  const trailingOn =
    cursor.peek() === "on" && /^\W?$/.test(cursor.peek(1)) && cursor.takeWord("on");
  const open = cursor.attempt(openEnd) ?? (trailingOn ? "from" : lead);
  if (open === "from" || open === "until") return openEnded(open, time);
  // "By 2" may end the writer's free time or begin it.
  if (open === "between" || open === "by") return VAGUE;
  if (spoken && !lead && !time.marked && time.minutes === 13 * 60) return null;
  const end = time.minutes + cursor.context.durationMinutes;
  return {
    form: "at",
    start: time.minutes,
    end,
    guessed: !time.settled,
    weak: !time.marked && !lead,
  };
}

/** "Before lunch (noon)" says when lunch is, and not when to meet. */
function untilLunch(cursor: Cursor): Hours | null {
  const time = cursor.take(BEFORE_LUNCH) && clock(cursor);
  return time && time.minutes >= NOON ? openEnded("until", time) : null;
}

/** "2-4pm", "after 3", "mornings", "all day", or a time too vague to use. */
export function hours(cursor: Cursor): Hours | null {
  if (cursor.take(NOON_HOUR)) return { form: "range", start: NOON, end: NOON + 60 };
  const written = cursor.attempt(numeric) ?? cursor.attempt(untilLunch);
  if (written) return written;
  // "Full until 3, then I'm free".
  const thenFree = /^i am (free|open|clear|available|all yours)$/.test(
    cursor.words.slice(cursor.at + 1).join(" "),
  );
  if (thenFree && cursor.follows(/until \S+( [ap]m)? (,|and)$/) && cursor.takeWord("then"))
    return { form: "afterThat", ...WORKDAY };
  if (/^(|[,;)])$/.test(cursor.peek(1)) && cursor.takeWord("after"))
    return { form: "afterThat", ...WORKDAY };
  if (cursor.peek() === "lunch" && cursor.peek(1) === "" && cursor.follows(/\d( [ap]m)?$/))
    return null;
  const worded = cursor.take(WORDED);
  if (worded) return worded === "vague" ? VAGUE : { form: worded, ...WORKDAY };
  if (cursor.takeWord("night", "tonight")) return NIGHT;
  const habitual = cursor.take(HABITUAL_PART);
  if (habitual) return { form: "part", ...PARTS[habitual], habitual: true };
  const part = cursor.take(PART);
  return part && { form: "part", ...PARTS[part] };
}

export function isExact({ form }: Hours): boolean {
  return form === "range" || form === "at";
}

export function followsOn({ form }: Hours): boolean {
  return form === "afterThat" || form === "beforeThat";
}

export function morning(): Hours {
  return { form: "part", ...PARTS.morning };
}

function inPartOfDay(part: Hours, time: Hours): Hours {
  if (!time.guessed || part.start < NOON) return time;
  const shift = (minutes: number): number => (minutes < NOON ? minutes + NOON : minutes);
  if (time.form === "until") return { ...time, end: shift(time.end) };
  if (time.form === "from") return { ...time, start: shift(time.start) };
  const late = part.start >= WORKDAY.end && time.start < NOON ? NOON : 0;
  return { ...time, start: time.start + late, end: time.end + late };
}

/** Two descriptions of one stretch as one: "morning, after 10". Null if they name two stretches. */
export function refine(first: Hours, second: Hours): Hours | null {
  const zones = second.zones ?? first.zones;
  const habitual = first.habitual ?? second.habitual;
  const loose = (h: Hours): boolean => h.form === "allDay" || h.form === "vague";
  if (first.form === "afterThat" && second.form === "until") return { ...first, end: second.end };
  if (first.form === "allDay") return { ...second, zones };
  if (second.form === "allDay") return { ...first, zones };
  if (loose(first) || loose(second)) {
    const exact = [first, second].find(isExact);
    const around = exact === first ? second : first;
    return exact ? { ...inPartOfDay(around, exact), zones, weak: false } : VAGUE;
  }
  if (second.form === "part") return first.form === "part" ? null : refine(second, first);
  const time = first.form === "part" ? inPartOfDay(first, second) : second;
  if (time.form === "from" || time.form === "until") {
    if (first.form === time.form || first.form === "at") return null;
    const start = time.form === "from" ? time.start : first.start;
    const end = time.form === "until" ? time.end : first.end;
    const apart = first.form === "range" && (start < first.start || end > first.end);
    return start < end && !apart ? { form: "range", start, end, zones, habitual } : null;
  }
  if (first.form === "at" || first.form === "range") return null;
  const inside = time.start < first.end && time.end > first.start;
  const early = first.form === "part" && first.end === NOON && time.end <= NOON;
  const late = first.form === "part" && first.start === WORKDAY.end && time.start >= first.start;
  return first.form === "part" && (inside || early || late)
    ? { ...time, zones, habitual, weak: false }
    : null;
}
