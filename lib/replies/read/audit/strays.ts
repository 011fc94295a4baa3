import { intersect } from "@/lib/time/intervals";
import { isNotice } from "../discourse/notice";
import { isSingleDay } from "../grammar/days";
import { isExact } from "../grammar/hours";
import { COURTESY, OVER } from "../lexicon/ties";
import { isNegative } from "../meaning/stance";
import type { Statement } from "../meaning/statement";
import { has, isClockTime, isStrange, mentions, wordsOf } from "../meaning/wording";
import type { Placed } from "../resolve/placed";

const FAREWELL =
  /^(see|speak to|talk to|catch) you\b|\blook(ing)? forward\b|^(happy|have a|enjoy) /;
const PROMISE = /^i (will|can) (send|email|share|forward|have)\b/;

function follows(later: Statement, { sentence, clause }: Statement): boolean {
  if (later.sentence !== sentence) return later.sentence.index > sentence.index;
  return sentence.clauses.indexOf(later.clause) > sentence.clauses.indexOf(clause);
}

function namesClock({ clause, hours }: Statement): boolean {
  return clause.terms.some(isClockTime) || hours.some(isExact);
}

/** Whether a time is shown to be no plan of the writer's: it is over, supposed, or someone else's. */
function isNoPlan({ clause, sentence, stance, days }: Statement): boolean {
  const { terms, joint } = clause;
  const words = wordsOf(terms);
  if (/\bjust went\b/.test(words)) return false;
  // "As long as you leave 2-3 alone".
  if (joint === "if" && days.length === 0 && terms.some(isStrange) && terms.some(isClockTime))
    return false;
  if (OVER.test(words) || FAREWELL.test(words) || has(terms, "whereabouts")) return true;
  if (joint === "if" || joint === "than" || (joint === "because" && clause.stance === "bare"))
    return true;
  if (isNotice(clause, sentence, []) || days.some(({ type }) => type === "open")) return true;
  const others = stance === "foreign" || (mentions(terms, /^(he|she)$/) && !/^i /.test(words));
  return others && !/\b(?<!told |tells )(me|us)\b/.test(words);
}

/** "So Tuesday it is" and "that's 9 to 11 here" only say the offer again. */
function restates({ clause: { terms } }: Statement): boolean {
  if (terms.some(isStrange)) return false;
  return /^(it|that) is\b/.test(wordsOf(terms)) || !has(terms, "past", "has", "not", "blocked");
}

/** With no hours to it, only a particular day matters, and not one named in good manners. */
function isPassing({ clause: { terms }, days }: Statement, offer: Statement): boolean {
  const words = wordsOf(terms);
  const particular = days.some(
    (day) => isSingleDay(day) || (day.type === "same" && !offer.hours.some(isExact)),
  );
  const thanks = /^(thanks?|hope you|congrat|good luck)/.test(words);
  return (
    !particular ||
    thanks ||
    PROMISE.test(words) ||
    (offer.hours.length > 0 && (COURTESY.test(words) || has(terms, "you")))
  );
}

/** Whether a time that we made nothing of may take up some of an offer. */
export function mayClash(stray: Placed, offer: Placed): boolean {
  const [said, offered] = [stray.statement, offer.statement];
  const overlaps = intersect(stray.intervals, offer.intervals).length > 0;
  if (follows(said, offered)) {
    if (!overlaps || isNoPlan(said) || restates(said)) return false;
    return said.clause.terms.some(isClockTime) || !isPassing(said, offered);
  }
  // "The rest of the week" leaves out whichever days were spoken of before.
  const remainder =
    offered.days.some(({ type }) => type === "rest" || type === "otherDays") ||
    offered.sentence.clauses.some(({ terms }) => has(terms, "otherwise"));
  if (
    remainder &&
    overlaps &&
    said.stance === "aside" &&
    said.days.some(isSingleDay) &&
    !isNoPlan(said)
  )
    return true;
  // Clock times that come later have the last word. A mere day does not: these may be its hours.
  if (namesClock(offered) || !said.clause.terms.some(isClockTime)) return false;
  if (said.stance === "topic" || isNegative(said.stance)) return false;
  const bears =
    said.days.length > 0
      ? overlaps
      : said.sentence === offered.sentence ||
        (remainder && offered.sentence.index - said.sentence.index === 1);
  return bears && !isNoPlan(said);
}
