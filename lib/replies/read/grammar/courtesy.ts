import type { Cursor } from "./cursor";
import { anyOf } from "./phrases";
import type { Term } from "./terms";

const GREETING = anyOf(
  "good morning|afternoon|evening|day; morning|afternoon|evening all|everyone|team",
);
const FAREWELL = /^(until then|(all the |all |very )?best( wishes| regards)?)( ,)?$/;
const OPENING_IDIOM = anyOf("at the end of the day; first thing|things ,|first; last thing ,");
const ANSWERS = anyOf("is|works|please|only|ok|?|yes|no");

/** Reads a greeting, a farewell or an idiom whose time words mean no time. */
export function isCourtesy(cursor: Cursor, previous: Term | undefined): boolean {
  const opens = !previous || previous.kind === "joint" || /^(hi|hello|a|very)$/.test(previous.text);
  if (opens && cursor.take(GREETING)) return true;
  if (previous) return false;
  if (FAREWELL.test(cursor.words.join(" "))) {
    cursor.at = cursor.words.length;
    return true;
  }
  if (cursor.take(OPENING_IDIOM)) return true;
  // "Morning Ann," greets, while "Morning works" answers.
  const short = cursor.words.length === 2 || cursor.words.length === 3;
  return short && cursor.takeWord("morning", "afternoon", "evening") && !cursor.sees(ANSWERS);
}
