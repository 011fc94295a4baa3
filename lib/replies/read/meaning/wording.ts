import { isCue, type Term } from "../grammar/terms";
import type { Cue } from "../lexicon/cues";

export const POSITIVE: Cue[] = ["free", "good", "prefer"];
export const VERDICTS: Cue[] = [...POSITIVE, "not", "blocked", "crowded", "engaged", "hedge"];

export function has(terms: readonly Term[], ...cues: Cue[]): boolean {
  return terms.some((term) => isCue(term, ...cues));
}

export function mentions(terms: readonly Term[], word: RegExp): boolean {
  return terms.some((term) => word.test(term.text));
}

export function wordsOf(terms: readonly Term[]): string {
  return terms.map(({ text }) => text).join(" ");
}

export function isFirstPerson(terms: readonly Term[]): boolean {
  return mentions(terms, /^(i|my|we)\b|\b(me|us)$/);
}

/** A word that has no place in an offer as we know them. */
export function isStrange(term: Term): boolean {
  return term.kind === "unknown" || isCue(term, "engaged", "chat");
}

/** "In Leeds all day" says where the writer will be, while "at 3 in Leeds" names a clock. */
export function namesPlace(terms: readonly Term[]): boolean {
  return terms.some(
    (term, index) =>
      term.kind === "zone" &&
      term.zone.form === "place" &&
      !terms.slice(Math.max(0, index - 2), index).some(isClockTime),
  );
}

export function isClockTime(term: Term | undefined): boolean {
  return term?.kind === "hours" && /^(range|at|from|until)$/.test(term.hours.form);
}

export function isName(term: Term | undefined): boolean {
  return term?.kind === "unknown" && term.name;
}

/** Whether the word at `index` follows a greeting, as in "Hi Ann" or "thanks Ann". */
export function isAddressed(terms: readonly Term[], index: number): boolean {
  return /^(hi|hello|hey|dear|thanks|thank you|cheers|sorry|regards)$/.test(
    terms[index - 1]?.text ?? "",
  );
}
