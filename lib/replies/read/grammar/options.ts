import type { Cursor } from "./cursor";
import type { Day } from "./days";
import { anyOf, named, numbered } from "./phrases";

const ORDINALS = numbered(`first|1st|former|earlier|earlier_of_the_two|earliest_of_the_three;
  second|2nd; third|3rd; fourth|4th; fifth|5th`);
const NUMBERS = numbered("1|one|a; 2|two|b; 3|three|c; 4|four; 5|five; 6|six");
const LABEL = anyOf("option|options|choice|slot|number|# #|number?");
const NOUN = anyOf("one|ones|option|options|slot|slots|choice|time|suggestion|proposal");
const ENDS_PICK = /^(|\W|and|or|is|are|works|work|would|suits|please|does|looks|sounds|for|will)$/;
const THE_SET = "the_above|the_three|the_two|the_times|the_options|the_slots";
const SET = `these|those|them|your|the_proposed|the_suggested|${THE_SET}`;
const TIMES = "times|slots|options|suggestions|dates|three|two";
const WORDED = named({
  all: `any|all|either|both|each of ${SET} ${TIMES}?
    these|those|the_proposed|the_suggested|your_proposed|your_suggested ${TIMES}
    all three|four|3; they all|both; they are all|both`,
  last: "the? last|final|later one|option|slot; the latter; the later of the two|three",
  middle: "the middle one|option|slot",
  only: "that|this|the_proposed|the_suggested|your_proposed|your_suggested time|slot",
  others: "the other one|ones|two|times|slots|options",
});

/** A choice among the times that we offered: "the second one", "option 3", "any of those". */
export function option(cursor: Cursor): Day[] | null {
  const pick =
    cursor.take(WORDED) ??
    cursor.attempt(() => (cursor.take(LABEL) ? cursor.take(NUMBERS) : null)) ??
    ordinal(cursor);
  // With nothing offered, "those dates" are the writer's own.
  if (pick === "all" && !cursor.context.offered?.length && cursor.follows(/\bth[eo]se dates$/))
    return null;
  return pick === null ? null : [{ type: "option", pick }];
}

/** The "Option A" of "Option A: Tuesday at 2", with which a writer numbers their own times. */
export function isOwnLabel(cursor: Cursor): boolean {
  const labels = !!cursor.take(LABEL) && !!cursor.take(NUMBERS) && /^[:(-]$/.test(cursor.peek());
  return labels && !cursor.context.offered?.length;
}

function ordinal(cursor: Cursor): number | null {
  const article = cursor.takeWord("the", "your");
  const couldBeDate = /^\d/.test(cursor.peek());
  const position = cursor.take(ORDINALS);
  if (!position || (!article && !cursor.context.offered?.length)) return null;
  return cursor.take(NOUN) || (!couldBeDate && ENDS_PICK.test(cursor.peek())) ? position : null;
}

/** A plain "2", when it stands alone in the answer to a numbered list. */
export function optionNumber(cursor: Cursor): Day[] | null {
  const pick = Number(cursor.takeShape(/^[1-9]$/)?.[0]);
  const listed = pick <= (cursor.context.offered?.length ?? 0);
  const alone =
    ENDS_PICK.test(cursor.peek()) && !(cursor.peek() === "-" && /^\d/.test(cursor.peek(1)));
  return listed && alone ? [{ type: "option", pick }] : null;
}
