import { isCue, type Term } from "../grammar/terms";
import { exactly } from "../lexicon/pattern";
import { EMPTY_POINTER } from "../lexicon/ties";
import type { Clause } from "../meaning/clause";
import { isNegative } from "../meaning/stance";
import type { ParsedSentence } from "../meaning/statement";
import { has, isName, isStrange, namesPlace, wordsOf } from "../meaning/wording";

/** A clause that follows an offer, and says nothing about time that we understood. */
export interface Remark {
  clause: Clause;
  sentence: ParsedSentence;
  /** How many sentences ago the offer was made, good manners not counted. */
  distance: number;
  /** The offer is open at an end or names no hours, so an errand could lie anywhere in it. */
  loose: boolean;
  /** The offer names no hours at all. */
  wholeDay: boolean;
  /** The offer names a time on the clock, which the remark may explain. */
  bounded: boolean;
  /** Its paragraph goes on to ask for something, for which it may give the reason. */
  leadsToRequest: boolean;
}

const VERB = /s$|^(are|will|would|could|can|may|might|all)$/;
/** What a writer does with a time that they have offered, or with the meeting. */
const KEEPS = exactly(`put hold keep take grab make do miss add block\\w* book lock pencil\\w* love
  like get seen? to about for call mean say`);

export function clausesBefore({ clause, sentence: { clauses } }: Remark): Clause[] {
  return clauses.slice(0, clauses.indexOf(clause));
}

/** Names are no obstacle to reading a clause, unless they own something or are a place. */
export function isUnread({ terms }: Clause): boolean {
  const unknown = terms.some(
    (term, at) => isStrange(term) && (!isName(term) || terms[at + 1]?.text === "is"),
  );
  return unknown || namesPlace(terms);
}

function standsForOffer(terms: readonly Term[], at: number): boolean {
  const [previous, word, next] = [terms[at - 1]?.text ?? "", terms[at]?.text ?? "", terms[at + 1]];
  if (/(^| )(slot|window)$|^that day$/.test(word)) return true;
  if (word === "then") return !next && previous !== "by";
  if (word === "it") {
    if (at < 2) return !/^i\b/.test(previous);
    const forbids = has(terms.slice(0, at), "not") && !/^i\b/.test(wordsOf(terms));
    return forbids || !KEEPS.test(previous);
  }
  // "This project" has a noun of its own.
  const alone = !next || isCue(next, "glue", "blocked") || VERB.test(next.text);
  return /^(that|this|those)$/.test(word) && alone && (at < 2 || (!next && word === "that"));
}

export function pointsBack({ terms }: Clause): boolean {
  return !EMPTY_POINTER.test(wordsOf(terms)) && terms.some((_, at) => standsForOffer(terms, at));
}

export function namesConflict({ terms, stance }: Clause): boolean {
  if (terms[0]?.text === "no") return false;
  return has(terms, "blocked", "engaged") || (isNegative(stance) && has(terms, "crowded"));
}
