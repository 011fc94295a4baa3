import { isCue } from "../grammar/terms";
import { REQUESTS } from "../lexicon/requests";
import {
  ARRANGEMENTS,
  BESIDE,
  COURTESY,
  DISCOVERY,
  DUTY,
  EMPTY_POINTER,
  HEARSAY,
  LIMITER,
  OVER,
  PORTION,
  RESERVATION,
} from "../lexicon/ties";
import type { Clause } from "../meaning/clause";
import { isNegative } from "../meaning/stance";
import type { ParsedSentence } from "../meaning/statement";
import {
  has,
  isFirstPerson,
  isName,
  isStrange,
  mentions,
  namesPlace,
  POSITIVE,
  wordsOf,
} from "../meaning/wording";

/** A clause that follows an offer, and says nothing about time that we understood. */
export interface Remark {
  clause: Clause;
  sentence: ParsedSentence;
  /** How many sentences ago the offer was made, good manners not counted. */
  distance: number;
  /** The offer is open at an end or names no hours, so an errand could lie anywhere in it. */
  loose: boolean;
  /** The offer names a time on the clock, which the remark may explain. */
  bounded: boolean;
}

const TURN =
  /^(only|mind you|that said|having said that|unfortunately|sadly|alas|(just )?(kidding|joking))\b|\b(though|however)$/;
const SIGH =
  /^(p ?s )?(\W )?(actually|hm+|ah|oh|ugh|argh|damn|drat|bother|shoot|wait|hang on|edit|update|was|well(?= ,))\b/;
const CORRECTION = /^(sorry|make|oops|actually|no|i mean)\b/;
const FALLBACK =
  /^(it|that|this|there|any\w*|some\w*|not?|none|neither|either|th[eo]se|you|we|of any)\b/;
const VERB = /s$|^(are|will|would|could|can|may|might|all)$/;
/** Says where the writer is, and not that they are taken up there. */
const LOCATIVE = /\b(am|are|be) (at|in|on|with)$|^we work$/;

function clausesBefore({ clause, sentence: { clauses } }: Remark): Clause[] {
  return clauses.slice(0, clauses.indexOf(clause));
}

/** Names are no obstacle to reading a clause, unless they own something or are a place. */
function isUnread({ terms }: Clause): boolean {
  const unknown = terms.some(
    (term, at) => isStrange(term) && (!isName(term) || terms[at + 1]?.text === "is"),
  );
  return unknown || namesPlace(terms);
}

function pointsBack({ terms }: Clause): boolean {
  if (EMPTY_POINTER.test(wordsOf(terms))) return false;
  return terms.some(({ text }, at) => {
    const [previous, next] = [terms[at - 1]?.text ?? "", terms[at + 1]];
    if (/(^| )(slot|window)$|^that day$/.test(text)) return true;
    if (text === "then") return !next && previous !== "by";
    if (text === "it") return at < 2 ? !/^i\b/.test(previous) : /^(of|on|in|into)$/.test(previous);
    const standsAlone = !next || isCue(next, "glue", "blocked") || VERB.test(next.text);
    return (
      /^(that|this|those)$/.test(text) && standsAlone && (at < 2 || (!next && text === "that"))
    );
  });
}

function namesConflict({ terms, stance }: Clause): boolean {
  if (terms[0]?.text === "no") return false;
  return has(terms, "blocked", "engaged") || (isNegative(stance) && has(terms, "crowded"));
}

/** It speaks of what happens without the offer, explains a correction, or asks for something. */
function servesOtherEnd(remark: Remark): boolean {
  const { clause, sentence, distance } = remark;
  const supposes = [...clausesBefore(remark), clause].some(
    ({ joint, terms }) => (joint === "if" || joint === "unless") && FALLBACK.test(wordsOf(terms)),
  );
  const explains = distance === 0 && sentence.index > 0 && CORRECTION.test(sentence.words);
  return supposes || explains || Object.values(REQUESTS).some((asks) => asks.test(sentence.words));
}

/** These cut into an offer from any distance, however friendly the rest of the clause is. */
function cutsIn({ clause: { terms, joint }, bounded }: Remark): boolean {
  const words = wordsOf(terms);
  if ([PORTION, DISCOVERY, RESERVATION, HEARSAY].some((tie) => tie.test(words))) return true;
  const explainsHours = bounded && (BESIDE.test(words) || joint === "because");
  return (
    DUTY.test(words) && !explainsHours && !ARRANGEMENTS.test(words) && !/\byou\b|\?$/.test(words)
  );
}

/** Good manners, arrangements, a question, what is over, and what lies outside the hours offered. */
function isUnrelated({ clause: { terms, joint }, sentence, loose }: Remark): boolean {
  const words = wordsOf(terms);
  if (COURTESY.test(words) || ARRANGEMENTS.test(words) || sentence.text.endsWith("?")) return true;
  if (has(terms, "you", "chat", "otherwise")) return true;
  // "It was" and "my diary was" may tell that the offer no longer holds.
  if (OVER.test(words) && !/^(it|that|was|my (calendar|diary))\b|\bago$/.test(words)) return true;
  return BESIDE.test(words) || (!loose && joint === "because");
}

function setsCondition({ clause, sentence, distance, bounded }: Remark): boolean {
  const { joint, terms } = clause;
  const words = wordsOf(terms);
  if (joint === "except") return true;
  if (!isUnread(clause) || (bounded && /^(once|as soon as)/.test(words))) return false;
  if (joint !== "if" && joint !== "unless") return LIMITER.test(words) && !/^i\b/.test(words);
  const isResult = (other: Clause): boolean =>
    other !== clause && other.terms.length > 2 && !pointsBack(other);
  const hasOwnResult =
    distance > 0 && (sentence.clauses.some(isResult) || /^i .* just \w+/.test(words));
  return !has(terms, ...POSITIVE) && !hasOwnResult;
}

function turnsAgainst({ clause, sentence, distance }: Remark): boolean {
  const opens = distance === 0 && TURN.test(wordsOf(clause.terms));
  if (clause.joint !== "but" && !opens && !TURN.test(sentence.words) && !SIGH.test(sentence.words))
    return false;
  return (
    namesConflict(clause) || (distance <= 1 && (isUnread(clause) || has(clause.terms, "past")))
  );
}

function speaksOfOffer(remark: Remark): boolean {
  const { clause, distance, loose } = remark;
  const { terms, stance } = clause;
  if (distance > 1) return loose && isUnread(clause) && mentions(terms, /^that day$/);
  // After "thanks for the marmalade", "it" is the marmalade.
  const nearer =
    distance > 0 &&
    clausesBefore(remark).some((other) => other.stance === "aside" && isUnread(other));
  if (
    pointsBack(clause) &&
    (namesConflict(clause) || (!nearer && (isUnread(clause) || has(terms, "past"))))
  )
    return true;
  const unsettled =
    (stance === "hedged" && !mentions(terms, /^hopefully$/)) ||
    /\bcould still\b|\bnot .*\byet$/.test(wordsOf(terms));
  return unsettled && isUnread(clause) && !mentions(terms, /^(i|we)\b/);
}

function namesErrand({ clause, distance, loose }: Remark): boolean {
  const { terms, joint } = clause;
  if (!loose || joint === "because" || !namesConflict(clause)) return false;
  if (distance > 1) return isFirstPerson(terms) && has(terms, "has");
  const busy = terms.some((term) => isCue(term, "engaged") && !LOCATIVE.test(term.text));
  return busy || (distance === 0 && has(terms, "blocked", "crowded"));
}

/** "Tuesday to Friday. I am not available": a plain no, with no time of its own. */
function refuses({ clause: { terms, stance }, distance }: Remark): boolean {
  const plain =
    stance === "busy" && !terms.some(isStrange) && has(terms, "not") && has(terms, ...POSITIVE);
  return (
    distance <= 1 &&
    plain &&
    /^(i|we) (am|are|will|can)\b/.test(wordsOf(terms)) &&
    !mentions(terms, /^(more|other|else|any)$/)
  );
}

function approves({ terms, stance }: Clause): boolean {
  const praises = /^(it|that|this)\b/.test(wordsOf(terms)) && isCue(terms.at(-1), ...POSITIVE);
  return stance === "offer" || (praises && !has(terms, "not", "past", "hedge"));
}

/** Whether a remark may take back some of the offer before it, in words that we lack. */
export function mayTakeBack(remark: Remark): boolean {
  if (servesOtherEnd(remark)) return false;
  if (cutsIn(remark)) return true;
  if (isUnrelated(remark)) return false;
  if (remark.distance <= 1 && setsCondition(remark)) return true;
  if (approves(remark.clause)) return false;
  return [turnsAgainst, speaksOfOffer, namesErrand, refuses].some((ties) => ties(remark));
}
