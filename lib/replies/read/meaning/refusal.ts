import { isCue, type Term } from "../grammar/terms";
import type { Stance } from "./stance";
import { has, isStrange, POSITIVE, wordsOf } from "./wording";

const LOOSE_WORD =
  /^(drop|forget|scratch|scrap|strike|cancel|out|off|shot|taken|gone|away|problem|bad)$/;

const ABSENCE = /^i (am (at|in|on) .* (with|that|which) .*\bno|(will|can) not be (at|in|on)) /;

function isDoubleNegative(terms: readonly Term[], not: number): boolean {
  // "Wouldn't Tuesday be easier?"
  const rhetorical =
    not === 1 && /^(would|could|can)$/.test(terms[0]?.text ?? "") && terms.at(-1)?.text === "?";
  if (rhetorical)
    return (
      has(terms.slice(2), ...POSITIVE) && !has(terms.slice(2), "not") && !terms.some(isStrange)
    );
  const next = terms
    .slice(not + 1)
    .find((term) => !/^(too|that|at|all|very|so|look|looking)$/.test(term.text));
  if (/^(busy|bad|booked)$/.test(next?.text ?? "")) return !terms.some(isStrange);
  // "The only time I'm not in class is Friday 9-11."
  const occupied = has(terms.slice(not + 1, not + 4), "engaged", "blocked", "crowded");
  return occupied && has(terms.slice(0, not), "only") && !has(terms, ...POSITIVE);
}

function negated(terms: readonly Term[], not: number): Stance {
  if (isDoubleNegative(terms, not)) return "offer";
  if (has(terms, ...POSITIVE, "attend")) return "busy";
  if (has(terms, "chat")) return "aside";
  const absent =
    has(terms, "whereabouts") ||
    has(terms.slice(0, not), "blocked") ||
    ABSENCE.test(wordsOf(terms));
  return absent || !terms.some(isStrange) ? "busy" : "unclear";
}

/** "Drop Tuesday" rules a day out, while "drop the keys off on Tuesday" takes only some of it. */
function isErrand(terms: readonly Term[]): boolean {
  const isLoose = ({ text }: Term, index: number): boolean =>
    LOOSE_WORD.test(text) && !/^(is|am|are)$/.test(terms[index - 1]?.text ?? "");
  return (
    terms.some(isStrange) &&
    terms.every((term, index) => !isCue(term, "blocked") || isLoose(term, index))
  );
}

/** The stance of a clause that holds a word for no. */
export function refusal(terms: readonly Term[]): Stance | null {
  const not = terms.findIndex((term) => isCue(term, "not"));
  if (not >= 0) return negated(terms, not);
  if (!has(terms, "blocked"))
    return has(terms, "crowded") && !isCue(terms[0], "chat") ? "crowded" : null;
  if (!isErrand(terms)) return "busy";
  return has(terms, "chat") ? "aside" : "crowded";
}
