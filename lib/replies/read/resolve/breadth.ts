import type { Day } from "../grammar/days";
import type { Statement } from "../meaning/statement";

export function names({ days }: Statement, ...types: Day["type"][]): boolean {
  return days.some(({ type }) => types.includes(type));
}

/** Said of many days at once, rather than of days that it names. */
export function isGeneral(statement: Statement): boolean {
  const { days, hours, antecedents } = statement;
  if (days.length > 0) return names(statement, "week", "every", "rest", "otherDays", "open");
  return antecedents.length > 0 ? antecedents.some(isGeneral) : hours.length > 0;
}

export function hasHours(statement: Statement): boolean {
  return statement.hours.some(({ form }) => form !== "allDay") || names(statement, "option");
}

export function isBroad(statement: Statement): boolean {
  return isGeneral(statement) && !hasHours(statement);
}
