import { subtract } from "@/lib/time/intervals";
import type { Day } from "../grammar/days";
import { isExact } from "../grammar/hours";
import { isHours } from "../grammar/terms";
import { isListing } from "../lexicon/joints";
import { isNegative } from "../meaning/stance";
import type { Statement } from "../meaning/statement";
import { has, isStrange, mentions, wordsOf } from "../meaning/wording";
import type { Placed } from "./placed";

const SECOND_THOUGHT =
  /\b(forgot|forgotten|reali[sz]ed?|remembered|noticed|just (saw|seen|found|heard|learned)|turns out|update|edit)\b/;

function names({ days }: Statement, ...types: Day["type"][]): boolean {
  return days.some(({ type }) => types.includes(type));
}

/** Said of many days at once, rather than of days that it names. */
function isGeneral(statement: Statement): boolean {
  const { days, hours, antecedents } = statement;
  if (days.length > 0) return names(statement, "week", "every", "rest", "otherDays", "open");
  return antecedents.length > 0 ? antecedents.some(isGeneral) : hours.length > 0;
}

function hasHours(statement: Statement): boolean {
  return statement.hours.some(({ form }) => form !== "allDay") || names(statement, "option");
}

function isBroad(statement: Statement): boolean {
  return isGeneral(statement) && !hasHours(statement);
}

function corrects({ sentence }: Statement): boolean {
  return (
    SECOND_THOUGHT.test(sentence.words) ||
    sentence.clauses.some(({ head }) => has(head, "amend", "actually", "retract"))
  );
}

/** Whether `detail` says which hours of the day `offer` meant, rather than adding to it. */
export function narrows(detail: Statement, offer: Statement, detailIsLater: boolean): boolean {
  if (!hasHours(detail)) return false;
  if (
    detail.clause === offer.clause &&
    detailIsLater &&
    has(detail.clause.terms, "only") &&
    detail.days.length < offer.days.length
  )
    return true;
  if (detail.clause === offer.clause)
    return offer.hours.length === 0 && !isGeneral(offer) && detail !== offer && !hasHours(offer);
  const { terms, joint } = detail.clause;
  if (detailIsLater && has(terms, "only")) return !has(terms, "also");
  if (offer.hours.length === 0 && !isGeneral(offer)) return !hasHours(offer);
  if (detailIsLater && offer.hours.length > 0 && offer.hours.every(({ limit }) => limit))
    return !has(terms, "prefer");
  const concludes = joint === "so" && detail.days.length === 0 && !has(terms, "also");
  if (
    detailIsLater &&
    concludes &&
    (!has(terms, "prefer") || mentions(terms, /^rather$/)) &&
    offer.hours.some(isExact)
  )
    return true;
  if (!detailIsLater || has(terms, "prefer", "also") || isListing(joint)) return false;
  if (detail.refines) return detail.antecedents.includes(offer);
  if (!hasHours(offer)) return true;
  return isGeneral(offer) && joint === "but" && !isGeneral(detail);
}

/** "Thursday only", said after other days were offered, takes those back. */
export function singlesOut({ clause: { terms }, days }: Statement): boolean {
  const only = has(terms, "only") || terms[0]?.text === "just";
  return (
    only &&
    days.length > 0 &&
    !has(terms, "also") &&
    (!terms.some(isHours) || /\b(really|actually) only\b/.test(wordsOf(terms)))
  );
}

/** The "Thursday not until 10" of "Tuesday or Thursday morning, but Thursday not until 10" adds no time. */
export function onlyLimits(offer: Placed, offers: readonly Placed[]): boolean {
  const { statement, dates } = offer;
  if (statement.hours.length === 0 || !statement.hours.every(({ limit }) => limit)) return false;
  const earlier = offers.slice(0, offers.indexOf(offer)).flatMap((other) => other.dates);
  return dates.length > 0 && dates.every((date) => earlier.includes(date));
}

/** "Next week works" or "later in the week is better" only sets the scene for particular days. */
export function setsScene({ statement, doubt }: Placed, offers: readonly Placed[]): boolean {
  const { days, hours, clause } = statement;
  const sure = offers.filter((other) => other.intervals.length > 0 && !other.doubt);
  const isLoose = hours.every(({ form }) => form === "vague" || form === "allDay");
  const isPlaceless = ({ type }: Day): boolean =>
    /^(option|both|same)$/.test(type)
      ? !!doubt && isLoose
      : /^(vague|elsewhere|weekend)$/.test(type);
  if (days.length === 0) {
    const exact = sure.filter((other) => other.statement.hours.some(isExact));
    // A stray number in the small talk, well away from the answer, cannot be a correction of it.
    const isApart = ({ statement: { sentence } }: Placed): boolean =>
      sentence.index > statement.sentence.index || sentence.index < statement.sentence.index - 1;
    const isStray = hours.every(({ weak }) => weak) && exact.every(isApart);
    return !!doubt && (isLoose || isStray) && exact.length > 0;
  }
  if (days.every(isPlaceless)) {
    // "Only the latter" and "mornings early in the week" limit the offers beside them.
    const limits =
      (has(clause.terms, "only") && days.some(({ type }) => type === "option")) ||
      (!isLoose && sure.some((other) => other.statement.hours.length === 0));
    return sure.length > 0 && !limits;
  }
  // A day in the small talk, before an exact answer, is not worth a question.
  const answeredLater = sure.some(
    ({ statement: other }) =>
      other.hours.some(isExact) && other.sentence.index > statement.sentence.index,
  );
  if (
    doubt &&
    hours.length === 0 &&
    answeredLater &&
    statement.sentence.clauses.some(({ terms }) => terms.some(isStrange))
  )
    return true;

  const weekOnly =
    days.every((day) => day.type === "week" && !day.whole) &&
    hours.every(({ form }) => form === "vague");
  const emphatic =
    mentions(clause.head, /wide|completely|totally|entirely/) || has(clause.terms, "also");
  if (!weekOnly || emphatic) return false;
  // "I'm free next week, ideally Tuesday" still offers the week.
  const wholehearted = mentions(clause.head, /^i am |^(any|anything)$/);
  return offers
    .filter((other) => other.intervals.length > 0 && !isGeneral(other.statement))
    .map((other) => other.statement)
    .filter((other) => other.clause !== clause || hasHours(other))
    .some((other) => !(wholehearted && has(other.clause.terms, "prefer")));
}

function isRemainder(no: Statement): boolean {
  const { terms } = no.clause;
  return (
    names(no, "rest", "otherDays") ||
    has(terms, "otherwise") ||
    mentions(terms, /^(the )?(rest|remainder)/)
  );
}

/** Words that we cannot read, about so much time that they can only be background. */
function isBackground(offer: Placed, refusal: Placed, offerIsLater: boolean): boolean {
  const no = refusal.statement;
  if (no.stance !== "unclear") return false;
  if ((offerIsLater && no.days.length === 0) || names(no, "open")) return true;
  return isBroad(no) && subtract(offer.intervals, refusal.intervals).length === 0;
}

/** Exact hours outweigh a loose remark such as "my mornings are hectic". */
function isMorePrecise(yes: Statement, no: Statement, offerIsLater: boolean): boolean {
  const exact = yes.hours.length > 0 && yes.hours.every(isExact);
  const soft = no.stance !== "busy";
  const loose =
    no.hours.length > 0 &&
    no.hours.every(({ form }) => form === "vague" || (form === "part" && soft));
  if (loose && no.clause.joint !== "except" && !corrects(no)) {
    const vague = no.hours.every(({ form }) => form === "vague") && no.clause.joint !== "but";
    const remains = mentions(yes.clause.terms, /^(rest|remainder)$/);
    if (exact || (vague && (soft || offerIsLater) && hasHours(yes) && !remains)) return true;
  }
  const unclear = no.stance === "unclear";
  const sweeping = isGeneral(no) || (unclear && names(no, "span"));
  return exact && sweeping && (offerIsLater || unclear) && !no.hours.some(({ limit }) => limit);
}

function survivesEarlier(yes: Statement, no: Statement, finer: boolean): boolean {
  const absence = names(no, "span") && no.stance === "busy" && yes.clause.joint !== "but";
  return (
    (finer && !absence) || !isNegative(no.stance) || (corrects(yes) && yes.sentence !== no.sentence)
  );
}

function survivesLater(no: Statement, finer: boolean): boolean {
  const { head, terms } = no.clause;
  if (no.stance === "busy" || corrects(no)) return false;
  if (no.stance === "hedged") return (finer && !has(head, "pending")) || has(terms, "also");
  return isBroad(no) || (finer && !has(head, "not"));
}

/** Whether an offer names a gap in a broader refusal: "Tuesday is packed, but 4-5 is free". */
export function survives(offer: Placed, refusal: Placed, offerIsLater: boolean): boolean {
  const [yes, no] = [offer.statement, refusal.statement];
  if (isRemainder(no)) return !isGeneral(yes) || !offerIsLater;
  if (isBackground(offer, refusal, offerIsLater)) return true;
  // Exact hours on a named day are the last word on whatever came before and cannot be placed.
  const exact = yes.hours.length > 0 && yes.hours.every(isExact) && !isGeneral(yes);
  if (exact && offerIsLater && refusal.doubt && no.stance !== "busy") return true;
  if (names(no, "vague")) return !isGeneral(yes);
  if (isGeneral(yes)) {
    const busyWeek = offerIsLater && no.stance === "crowded" && isBroad(no);
    return busyWeek && (hasHours(yes) || has(no.clause.head, "crowded"));
  }
  if (yes.clause.joint === "except" || isMorePrecise(yes, no, offerIsLater)) return true;
  const finer = isBroad(no) || (hasHours(yes) && !hasHours(no));
  return offerIsLater ? survivesEarlier(yes, no, finer) : survivesLater(no, finer);
}
