import { isListing } from "../lexicon/joints";
import { isNegative } from "../meaning/stance";
import { clauseBefore } from "../meaning/statement";
import { has } from "../meaning/wording";
import type { Placed } from "../resolve/placed";

const HESITATION = /^(no|er+m?|um+|hm+|sorry|oh|ah) /;
const REWORDING = /\b((?<!was )meant?|typed|read|autocorrect)\b/;
const PUTS_RIGHT = /^(that|it|this) (should be|ought)| rather$/;

/** "Tuesday works. Er, Thursday." may add a day or correct one, and has no "or" to say which. */
export function mayReplace({ statement: later }: Placed, { statement: offer }: Placed): boolean {
  const { sentence, clause, stance } = later;
  const distance = sentence.index - offer.sentence.index;
  if (distance < 1 || distance > 2 || sentence.listed) return false;
  const terms = sentence.clauses.flatMap((other) => other.terms);
  if (isNegative(stance) || isListing(clause.joint) || has(terms, "also")) return false;
  const hesitates = clause.stance === "bare" && HESITATION.test(sentence.words);
  return (
    hesitates ||
    PUTS_RIGHT.test(sentence.words) ||
    (clause.stance !== "offer" && REWORDING.test(sentence.words))
  );
}

/** Nobody offers a day that they have just offered, so "every day, safe Wednesday" was misread. */
export function repeats({ statement, dates }: Placed, offer: Placed): boolean {
  const { stance, hours, clause, sentence } = statement;
  if (stance !== "offer" || hours.length > 0 || has(clause.terms, "prefer")) return false;
  if (clauseBefore(clause, sentence) !== offer.statement.clause) return false;
  const fewer = dates.length > 0 && dates.length < offer.dates.length;
  return fewer && dates.every((date) => offer.dates.includes(date));
}
