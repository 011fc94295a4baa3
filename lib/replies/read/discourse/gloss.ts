import { isExact } from "../grammar/hours";
import { isListing } from "../lexicon/joints";
import { ON_OTHER_CLOCK, RESTATES } from "../lexicon/ties";
import type { Clause } from "../meaning/clause";
import type { Mention } from "../meaning/mentions";
import { isOffer } from "../meaning/stance";
import { has, wordsOf } from "../meaning/wording";
import type { Thread } from "./thread";

/** "That's 9-11 for me" says the last offer again on another clock. */
export function isGloss(
  { terms, head, joint }: Clause,
  found: readonly Mention[],
  { last, distance }: Thread,
): boolean {
  if (distance > 1 || found.some(({ days }) => days.length > 0)) return false;
  const offer = last.find(({ stance, hours }) => isOffer(stance) && hours.length > 0);
  if (!offer || has(head.slice(0, -2), "not") || has(head, "blocked", "also", "only")) return false;
  const words = wordsOf(terms);
  const zoned = offer.hours.some(({ zones }) => zones);
  const elsewhere =
    ON_OTHER_CLOCK.test(words) ||
    (zoned && /\bfor me$/.test(words)) ||
    terms.some(({ kind }) => kind === "zone");
  // "At 3, which is 2pm at yours".
  const apposed = distance === 0 && /^is (\d|noon)/.test(words) && offer.hours.some(isExact);
  if (RESTATES.test(words)) return elsewhere || apposed || /\bfor (me|us)\b/.test(words);
  const adds =
    (isListing(joint) && !ON_OTHER_CLOCK.test(words)) ||
    has(terms, "prefer", "amend", "actually", "engaged", "has");
  const exact = offer.hours.some(isExact) && found.some(({ hours }) => hours.some(isExact));
  return exact && !adds && (elsewhere || joint === "restated");
}
