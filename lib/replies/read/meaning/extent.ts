import { type Hours, VAGUE } from "../grammar/hours";
import { isCue, type Term } from "../grammar/terms";
import { wordsOf } from "./wording";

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
const PORTION =
  /\b(?:(?:part|parts|some|most|half|much|bits|one) of (?:the day )?(?:on )?\w+day|(?:few|couple of|some|odd) (?:gaps|holes|pockets)|(?:have|spare) (?:an|one|a couple of|a few) hours?)\b/;

/** The hours as the rest of the clause limits them: "two hours from 2", "part of Tuesday", "after my shift". */
export function extentOf(hours: Hours[], terms: readonly Term[]): Hours[] {
  const words = wordsOf(terms);
  if (hours.every(({ form }) => form === "allDay" || form === "part")) {
    const anchored = terms.some((term) => isCue(term, "anchor"));
    return anchored || (hours.length === 0 && PORTION.test(words)) ? [VAGUE] : hours;
  }
  const count = LENGTH.exec(words)?.[1];
  const [only, second] = hours;
  if (!count || second || only?.form !== "from" || only.limit || /\b(after|any time)\b/.test(words))
    return hours;
  return [{ ...only, form: "range", end: only.start + 60 * (COUNTS[count] ?? Number(count)) }];
}
