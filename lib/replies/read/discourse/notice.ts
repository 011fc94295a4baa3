import type { Day } from "../grammar/days";
import type { Clause } from "../meaning/clause";
import type { ParsedSentence, Statement } from "../meaning/statement";
import { has, wordsOf } from "../meaning/wording";

const BUSINESS = /\b(we|our|(?<!for )us|reach|reached|reachable|contact\w*|e ?mails?|book a)\b/;
const PERSONAL = /\b(i|me|works|suits?)\b/;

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
  if (PERSONAL.test(wordsOf(terms))) return false;
  const answered = earlier.some(({ sentence }) => sentence.line < line);
  return answered || (line > 1 && !/\b(fine|good|ok|free)\b/.test(words));
}
