import { isCue, isDays } from "../grammar/terms";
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
  NEWS,
  OTHER_CLOCK,
  OVER,
  PORTION,
  RESERVATION,
} from "../lexicon/ties";
import { type Clause, isTimed } from "../meaning/clause";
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
  /** The offer names no hours at all. */
  wholeDay: boolean;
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
const NARROWING = /^(not|only|just|before|after|until|between|during)\b/;
const HAS_VERB = /\b(i|we|he|she|they|is|are|was|will|would|can|could|has|have|do|does|let)\b/;
/** What a writer does with a time that they have offered. */
const KEEPS =
  /^(put|hold|keep|take|grab|make|do|miss|add|block\w*|book|lock|pencil\w*|love|like|get|see|to|about|for|call|mean|say|seen)$/;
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
    if (text === "it")
      return at < 2
        ? !/^i\b/.test(previous)
        : !KEEPS.test(previous) ||
            (has(terms.slice(0, at), "not") && !/^i\b/.test(terms[0]?.text ?? ""));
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
function cutsIn({ clause, bounded }: Remark): boolean {
  const { terms, joint } = clause;
  const words = wordsOf(terms);
  if (RESERVATION.test(words) || HEARSAY.test(words)) return true;
  if (bounded && OTHER_CLOCK.test(words)) return true;
  if (/^we (\w+ )?(must|should) /.test(words)) return false;
  if (PORTION.test(words)) return true;
  if (/\byour?\b|\?$/.test(words) || ARRANGEMENTS.test(words)) return false;
  if (DISCOVERY.test(words)) return true;
  if (NEWS.test(words))
    return pointsBack(clause) || namesConflict(clause) || mentions(terms, /^me$/);
  return DUTY.test(words) && !(bounded && (BESIDE.test(words) || joint === "because"));
}

/** Good manners, arrangements, a question, what is over, and what lies outside the hours offered. */
function isUnrelated({ clause: { terms, joint }, sentence, loose, wholeDay }: Remark): boolean {
  const words = wordsOf(terms);
  if (COURTESY.test(words) || ARRANGEMENTS.test(words) || sentence.text.endsWith("?")) return true;
  if (has(terms, "you", "chat", "otherwise")) return true;
  // "It was" and "my diary was" may tell that the offer no longer holds.
  if (OVER.test(words) && !/^(it|that|was|my (calendar|diary))\b|\bago$/.test(words)) return true;
  return (!wholeDay && BESIDE.test(words)) || (!loose && joint === "because");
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

function turnsAgainst(remark: Remark): boolean {
  const { clause, sentence, distance } = remark;
  // In a later sentence, a "but" or a "though" answers what that sentence began with.
  const digresses = distance > 0 && clausesBefore(remark).some(isUnread);
  const contrasts =
    clause.joint === "but" || TURN.test(distance === 0 ? wordsOf(clause.terms) : sentence.words);
  if (!contrasts && !SIGH.test(sentence.words)) return false;
  if (namesConflict(clause)) return true;
  const addsNews = /^oh (, )?and\b/.test(sentence.words);
  return (
    distance <= 1 && !digresses && !addsNews && (isUnread(clause) || has(clause.terms, "past"))
  );
}

function speaksOfOffer(remark: Remark): boolean {
  const { clause, distance, loose } = remark;
  const { terms, stance } = clause;
  if (distance > 1) return loose && isUnread(clause) && mentions(terms, /^that day$/);
  // After "thanks for the marmalade", "it" is the marmalade.
  const nearer = distance > 0 && clausesBefore(remark).some(isUnread);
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

/** A phrase with no subject or verb can only go on from the offer: "Tuesday is good, post meridiem". */
function hangsOn({ clause, distance, loose, wholeDay }: Remark): boolean {
  const { terms, joint } = clause;
  const words = wordsOf(terms);
  if (distance > 1 || HAS_VERB.test(words) || /^(because|so|and)$/.test(joint ?? "")) return false;
  if (clause.stance === "bare" && terms.some(isDays)) return true;
  if (wholeDay && (isTimed(clause) || (terms.length <= 4 && NARROWING.test(words)))) return true;
  return distance === 0 && terms.length <= (loose ? 3 : 1) && isUnread(clause);
}

/** A whole day is much to give away, so what comes right after it has to be read to its end. */
function cloudsDay({ clause, distance, wholeDay }: Remark): boolean {
  const { terms, joint } = clause;
  if (!wholeDay || distance > 1 || joint === "because") return false;
  const words = wordsOf(terms);
  if (
    /^i (only |just )?have (only |just )?(an?|one|two|some) /.test(words) &&
    /\b(meetings?|calls?|thing)\b/.test(words)
  )
    return true;
  return (
    (joint === "but" && distance === 0 && !has(terms, "prefer")) ||
    (/^i will /.test(words) && terms.slice(2, 3).some(isStrange))
  );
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
  return [turnsAgainst, speaksOfOffer, namesErrand, hangsOn, cloudsDay, refuses].some((ties) =>
    ties(remark),
  );
}
