import { isSingleDay } from "../grammar/days";
import { isCue, isTime, type Term } from "../grammar/terms";
import { wording } from "../lexicon/pattern";
import type { Statement } from "../meaning/statement";
import {
  has,
  isClockTime,
  isName,
  isStrange,
  mentions,
  POSITIVE,
  wordsOf,
} from "../meaning/wording";

/** The writer says it of themselves: "I can", "could I", "for the launch I have time". */
const OWN = /(^|\bslot |^(for|once|after) .* )i\b|^(can|could|may) i\b|^it would be|\bme\b/;
const MEETING_VERB = "(do|have|make|take|offer|give|manage|be|join|attend|get)";
const OBJECT = "(the|an?|my|your|our|it|them|him|her|those|some)";
/** A verb with an object of its own is an errand: "I can collect the keys". */
const ERRAND = wording(`(can|could|to) (?!${MEETING_VERB})\\w+( (up|off|by|in|out))? ${OBJECT}`);
/** Plain words that still put the hours to another use. */
const OTHER_USE = wording(
  "^(is|are|was|do|does)|we|our|my (?!end|side)\\w+|the meeting is|i (go|start|need)",
);

function isOwnYes(terms: readonly Term[]): boolean {
  const lead = terms.slice(0, terms.findIndex((term) => isCue(term, ...POSITIVE)) + 1);
  const rest = lead.filter((term) => !isTime(term) && term.kind !== "joint");
  const timeIsSubject = isTime(terms[0]) && !rest.some(isStrange);
  return (timeIsSubject || OWN.test(wordsOf(rest))) && !ERRAND.test(wordsOf(terms));
}

/**
 * Someone who is asked when they are free, and says yes to one day's hours and to nothing else, has
 * answered, even if a word or two of it is new to us: "I could liberate myself Wednesday 1 to 4".
 */
export function mayBeSoleAnswer({ stance, days, hours, clause }: Statement): boolean {
  const { terms, joint } = clause;
  const exact = hours.length > 0 && hours.every(({ form }) => /^(range|at|from|until)$/.test(form));
  const open = stance === "unclear" || (stance === "topic" && has(terms, "whereabouts"));
  if (!open || !exact || !terms.some(isClockTime)) return false;
  if (days.length === 0 || !days.every((day) => isSingleDay(day) || day.type === "same"))
    return false;
  if (joint === "because" || joint === "if" || terms.some(isName)) return false;
  if (has(terms, "not", "blocked", "crowded", "hedge", "pending", "someoneElse", "usually", "past"))
    return false;
  if (terms.filter(isStrange).length > 2 || mentions(terms, /^my \d/)) return false;
  if (has(terms, ...POSITIVE)) return isOwnYes(terms);
  return !terms.some(isStrange) && !has(terms, "has") && !OTHER_USE.test(wordsOf(terms));
}
