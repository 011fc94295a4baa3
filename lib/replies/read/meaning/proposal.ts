import { isCue, type Term } from "../grammar/terms";
import { anyPattern, exactly } from "../lexicon/pattern";
import { has, isClockTime, isStrange, mentions, namesPlace, wordsOf } from "./wording";

const OTHER_BUSINESS = exactly(`meeting call chat session demo sync catch_up discussion invite
  the_\\w+ my our go going start take see use need know last end link online how who why something
  thing is_when are_when`);

const CHOICE = anyPattern(
  "",
  "\\b(it|that|there|here|what|all|only|earliest|latest|one)\\b",
  "\\b(times?|slots?|choices?|picks|bet|answer|correct|days?|dates?)\\b|day\\b",
);

/** "There's also 10am on Wednesday". */
function isAlternative(terms: readonly Term[]): boolean {
  return has(terms, "also") && mentions(terms, /^there is$/) && !mentions(terms, /^an?$/);
}

/** In "X is at 11", X has to be a word for the writer's choice. */
function timesSomethingElse(terms: readonly Term[]): boolean {
  const verb = terms.findLastIndex(({ text }) => /^(is|are)$/.test(text));
  return (
    verb > 0 && terms.slice(verb).some(isClockTime) && !CHOICE.test(wordsOf(terms.slice(0, verb)))
  );
}

/** Plain words around a stretch of time, with nothing else that could fill it: "Friday 1-3 it is". */
export function isPlainProposal(terms: readonly Term[]): boolean {
  const fills = (term: Term, index: number): boolean =>
    OTHER_BUSINESS.test(term.text) &&
    !mentions(terms.slice(Math.max(0, index - 2), index), /^(for|from|on|at)$/);
  if (terms.some(isStrange) || terms.some(fills) || has(terms, "someoneElse", "usually", "anchor"))
    return false;
  if (namesPlace(terms) || timesSomethingElse(terms)) return false;
  if (has(terms, "only"))
    return !mentions(terms, /^(i|we)$/) || has(terms, "has") || mentions(terms, /^(do|is|are)$/);
  if (has(terms, "has")) {
    // "I have Tuesday 10-12" offers; "I have a 10 o'clock" does not.
    const object = terms[terms.findIndex((term) => isCue(term, "has")) + 1];
    const stretch = terms.some((term) => term.kind === "hours" && term.hours.form !== "at");
    return (
      !has(terms, "you") &&
      (mentions(terms, /^(slots?|times|what|all)$/) ||
        (stretch && object?.kind === "days") ||
        isAlternative(terms))
    );
  }
  const [before, last] = terms.slice(-2).map(({ text }) => text);
  if (last === "is" || last === "are") return before === "it";
  if (before === "is" && last === "it") return true;
  if (/^(the|my) (\w+ )?(answer|choice) is /.test(wordsOf(terms))) return true;
  const timed = terms.some(
    (term) => term.kind === "hours" && !/^(vague|allDay)$/.test(term.hours.form),
  );
  return timed && !mentions(terms, /^(i|we)$/) && !/^(is|are|do|does)$/.test(terms[0]?.text ?? "");
}
