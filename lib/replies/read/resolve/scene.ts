import type { Day } from "../grammar/days";
import { isExact } from "../grammar/hours";
import type { Statement } from "../meaning/statement";
import { has, isStrange, mentions } from "../meaning/wording";
import { hasHours, isGeneral, names } from "./breadth";
import type { Placed } from "./placed";

function isLoose({ hours }: Statement): boolean {
  return hours.every(({ form }) => form === "vague" || form === "allDay");
}

function namesExactHours({ hours }: Statement): boolean {
  return hours.some(isExact);
}

/** Hours that found no day, beside an exact answer: "Later is better. Tuesday at 4?" */
function isSpareHours({ statement, doubt }: Placed, sure: readonly Statement[]): boolean {
  const exact = sure.filter(namesExactHours);
  const { index } = statement.sentence;
  // A stray number in the small talk, well away from the answer, cannot be a correction of it.
  const isApart = ({ sentence }: Statement): boolean =>
    sentence.index > index || sentence.index < index - 1;
  const isStray = statement.hours.every(({ weak }) => weak) && exact.every(isApart);
  return !!doubt && exact.length > 0 && (isLoose(statement) || isStray);
}

/** "Later in the week" has no place on the calendar. */
function isPlaceless({ type }: Day, { statement, doubt }: Placed): boolean {
  if (/^(option|both|same)$/.test(type)) return !!doubt && isLoose(statement);
  return /^(vague|elsewhere|weekend)$/.test(type);
}

/** "Only the latter" and "mornings early in the week" limit the offers beside them. */
function limitsOthers(statement: Statement, sure: readonly Statement[]): boolean {
  if (has(statement.clause.terms, "only") && names(statement, "option")) return true;
  return !isLoose(statement) && sure.some(({ hours }) => hours.length === 0);
}

/** A day in the small talk, before an exact answer, is not worth a question. */
function isPassingDay({ statement, doubt }: Placed, sure: readonly Statement[]): boolean {
  const { hours, sentence } = statement;
  const chats = sentence.clauses.some(({ terms }) => terms.some(isStrange));
  const answeredLater = sure.some(
    (other) => namesExactHours(other) && other.sentence.index > sentence.index,
  );
  return !!doubt && hours.length === 0 && chats && answeredLater;
}

/** "Next week works. Tuesday at 2?" */
function introducesDays({ days, hours, clause }: Statement, offers: readonly Placed[]): boolean {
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

/** "Next week works" or "later in the week is better" only sets the scene for particular days. */
export function setsScene(offer: Placed, offers: readonly Placed[]): boolean {
  const { statement } = offer;
  const sure = offers
    .filter(({ intervals, doubt }) => intervals.length > 0 && !doubt)
    .map((other) => other.statement);
  if (statement.days.length === 0) return isSpareHours(offer, sure);
  if (statement.days.every((day) => isPlaceless(day, offer)))
    return sure.length > 0 && !limitsOthers(statement, sure);
  return isPassingDay(offer, sure) || introducesDays(statement, offers);
}
