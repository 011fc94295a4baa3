import type { Day } from "../grammar/days";
import type { Clause } from "../meaning/clause";
import { isOffer } from "../meaning/stance";
import type { ParsedSentence, Statement } from "../meaning/statement";
import { has, isClockTime, isStrange, POSITIVE } from "../meaning/wording";

const BUSINESS = /\b(we|our|us|book a|i work)\b/;
const REACH = /\b(reach|reached|reachable|contact\w*|call us|e ?mails?)\b/;
const ANSWER = /\b((can|could) (do|meet|make)|are free|for us|suits? us)\b/;
const PERSONAL = /\b(i|me|works|suits?|fine|good|ok|free|best|please)\b/;

function isWorkingWeek(day: Day): boolean {
  if (day.type !== "span" || day.from.type !== "weekday" || day.to.type !== "weekday") return false;
  return day.to.weekday - day.from.weekday >= 3;
}

/**
 * Opening hours, in any wording: the working week, named in the voice of a business or below the
 * answer. They neither offer time nor take any.
 */
export function isNotice(
  { terms }: Clause,
  { words, line, index }: ParsedSentence,
  earlier: readonly Statement[],
): boolean {
  const weekly = terms.some(
    (term) =>
      term.kind === "days" &&
      (term.days.some(isWorkingWeek) || /weekday|working days|all days/.test(term.text)),
  );
  if (!weekly || has(terms, "not", "blocked", "crowded", "only")) return false;
  // Without hours or a yes, it may tell of an absence: "we have an offsite Monday to Thursday".
  const timetable =
    terms.some(isClockTime) ||
    has(terms, ...POSITIVE) ||
    !terms.some(isStrange) ||
    REACH.test(words);
  if (
    !timetable ||
    (has(terms, "engaged", "has") &&
      !has(terms, ...POSITIVE) &&
      !/^i work$/.test(terms[0]?.text ?? ""))
  )
    return false;
  if ((REACH.test(words) || BUSINESS.test(words)) && !ANSWER.test(words)) return true;
  const answered = earlier.some(
    ({ sentence, stance }) => isOffer(stance) && sentence.line < line - 1,
  );
  return answered || (line > 1 && index > 1 && !PERSONAL.test(words));
}
