import type { Day } from "../grammar/days";
import type { Clause } from "../meaning/clause";
import { isOffer } from "../meaning/stance";
import type { ParsedSentence, Statement } from "../meaning/statement";
import { has } from "../meaning/wording";

const BUSINESS =
  /\b(we|our|(?<!for )us|reach|reached|reachable|contact\w*|e ?mails?|book a|i work)\b/;
const PERSONAL = /\b(i|me|works|suits?|fine|good|ok|free)\b/;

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
  { words, line }: ParsedSentence,
  earlier: readonly Statement[],
): boolean {
  const weekly = terms.some(
    (term) => term.kind === "days" && (term.days.some(isWorkingWeek) || /weekday/.test(term.text)),
  );
  if (!weekly || has(terms, "not", "blocked", "crowded", "only")) return false;
  if (BUSINESS.test(words) && !/\b(can|could) (do|meet|make)\b/.test(words)) return true;
  const answered = earlier.some(
    ({ sentence, stance }) => isOffer(stance) && sentence.line < line - 1,
  );
  return answered || (line > 1 && !PERSONAL.test(words));
}
