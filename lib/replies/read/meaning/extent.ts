import { type Hours, VAGUE, WORKDAY } from "../grammar/hours";
import { isCue, type Term } from "../grammar/terms";
import { has, isClockTime, POSITIVE, wordsOf } from "./wording";

const COUNTS: Record<string, number> = {
  an: 1,
  one: 1,
  two: 2,
  three: 3,
  four: 4,
  "a couple of": 2,
};
const COUNT = `(\\d|${Object.keys(COUNTS).join("|")})`;
const LENGTH = new RegExp(
  `\\b(?:for|have|spare) (?:a |about )?${COUNT} (?:free |spare )?hours?\\b`,
);
/** "A two-hour review", "a 30 minute check-in". */
const LASTS = /\b(\d{1,3}|an|one|two|three|four) (hours?|minutes) (?!before|after|earl|late)[a-z]/;
const ENDING = /\b(finish(es)?|ends|wraps? up|done with|(get|gets|let|lets) (out|off))\b/;
const OPENING = /(day|calendar|schedule|i) (clears|frees|opens|free) up\b/;
const PORTION =
  /\b(?:(?:part|parts|some|most|half|much|bits|(?<!the )one) of (?:the day )?(?:on )?\w+day|(?:few|couple of|some|odd) (?:gaps|holes|pockets)|(?:have|spare) (?:an|one|a couple of|a few) hours?|(?:an?|one) (?:opening|gap|window))\b/;

/** The hours as the rest of the clause limits them: "two hours from 2", "part of Tuesday", "after my shift". */
export function extentOf(hours: Hours[], terms: readonly Term[]): Hours[] {
  const words = wordsOf(terms);
  if (hours.every(({ form }) => form === "allDay" || form === "part")) {
    const anchored = has(terms, "anchor");
    return anchored || (hours.length === 0 && PORTION.test(words)) ? [VAGUE] : hours;
  }
  const [only, second] = hours;
  if (!only || second) return hours;
  // "Monday is fine after my class ends at 1".
  const anchor = terms.findIndex((term) => isCue(term, "anchor"));
  const side =
    anchor < terms.findIndex(isClockTime) && has(terms.slice(0, anchor), ...POSITIVE)
      ? terms[anchor]?.text
      : null;
  if (only.form === "at" && /^(after|once)$/.test(side ?? ""))
    return [ENDING.test(words) ? { ...only, form: "from", end: WORKDAY.end } : VAGUE];
  if (only.form === "at" && /^(before|until)$/.test(side ?? ""))
    return [{ ...only, form: "until", start: WORKDAY.start, end: only.start }];
  const [, amount, unit] = only.form === "at" ? (LASTS.exec(words) ?? []) : [];
  if (amount && (has(terms, "engaged") || !has(terms, ...POSITIVE))) {
    const minutes = (COUNTS[amount] ?? Number(amount)) * (unit === "minutes" ? 1 : 60);
    return [{ ...only, form: "range", end: only.start + minutes }];
  }
  if (only.form === "at" && has(terms, "engaged") && ENDING.test(words))
    return [{ ...only, form: "until", start: WORKDAY.start, end: only.start }];
  if (only.form === "at" && OPENING.test(words))
    return [{ ...only, form: "from", end: WORKDAY.end }];
  const count = LENGTH.exec(words)?.[1];
  if (!count || only.form !== "from" || only.limit || /\b(after|any time)\b/.test(words))
    return hours;
  return [{ ...only, form: "range", end: only.start + 60 * (COUNTS[count] ?? Number(count)) }];
}
