import { isExact } from "../grammar/hours";
import { isHours } from "../grammar/terms";
import { isListing } from "../lexicon/joints";
import type { Statement } from "../meaning/statement";
import { has, mentions, wordsOf } from "../meaning/wording";
import { hasHours, isGeneral } from "./breadth";
import type { Placed } from "./placed";

/** "Tuesday works": a particular day, and no word about its hours. */
function isDayAlone(offer: Statement): boolean {
  return offer.hours.length === 0 && !isGeneral(offer);
}

/** "Monday or Tuesday, Tuesday only after 2". */
function limitsOneOfList(detail: Statement, offer: Statement): boolean {
  return has(detail.clause.terms, "only") && detail.days.length < offer.days.length;
}

/** "Not before 11" says where the offer ends, and not where it lies. */
function isAllLimits({ hours }: Statement): boolean {
  return hours.length > 0 && hours.every(({ limit }) => limit);
}

/** "I'm free 1-5, so let's say 2". */
function settlesOn({ clause: { terms, joint }, days }: Statement, offer: Statement): boolean {
  const concludes = joint === "so" && days.length === 0 && !has(terms, "also");
  const firm = !has(terms, "prefer") || mentions(terms, /^rather$/);
  return concludes && firm && offer.hours.some(isExact);
}

/** "Any morning, but Tuesday from 11". */
function exceptsDay(detail: Statement, offer: Statement): boolean {
  return isGeneral(offer) && detail.clause.joint === "but" && !isGeneral(detail);
}

function narrowsEarlier(detail: Statement, offer: Statement): boolean {
  const { terms, joint } = detail.clause;
  if (has(terms, "only")) return !has(terms, "also");
  if (isDayAlone(offer)) return !hasHours(offer);
  if (isAllLimits(offer)) return !has(terms, "prefer");
  if (settlesOn(detail, offer)) return true;
  if (has(terms, "prefer", "also") || isListing(joint)) return false;
  if (detail.refines) return detail.antecedents.includes(offer);
  return !hasHours(offer) || exceptsDay(detail, offer);
}

/** Whether `detail` says which hours of the day `offer` meant, rather than adding to it. */
export function narrows(detail: Statement, offer: Statement, detailIsLater: boolean): boolean {
  if (!hasHours(detail)) return false;
  if (detailIsLater && detail.clause !== offer.clause) return narrowsEarlier(detail, offer);
  if (detailIsLater && limitsOneOfList(detail, offer)) return true;
  return isDayAlone(offer) && !hasHours(offer);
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

/** The end of "Tuesday or Thursday morning, but Thursday not until 10" adds no time. */
export function onlyLimits(offer: Placed, offers: readonly Placed[]): boolean {
  const { statement, dates } = offer;
  if (!isAllLimits(statement)) return false;
  const earlier = offers.slice(0, offers.indexOf(offer)).flatMap((other) => other.dates);
  return dates.length > 0 && dates.every((date) => earlier.includes(date));
}
