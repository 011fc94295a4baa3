import { subtract } from "@/lib/time/intervals";
import { isExact } from "../grammar/hours";
import { oneOf } from "../lexicon/pattern";
import { isNegative } from "../meaning/stance";
import type { Statement } from "../meaning/statement";
import { has, mentions } from "../meaning/wording";
import { hasHours, isBroad, isGeneral, names } from "./breadth";
import type { Placed } from "./placed";

const REALISES = oneOf(`forgot forgotten reali[sz]ed? remembered noticed turns_out update edit
  just_(saw|seen|found|heard|learned)`);
const SECOND_THOUGHT = new RegExp(`\\b${REALISES}\\b`);

function corrects({ sentence }: Statement): boolean {
  return (
    SECOND_THOUGHT.test(sentence.words) ||
    sentence.clauses.some(({ head }) => has(head, "amend", "actually", "retract"))
  );
}

function isRemainder(no: Statement): boolean {
  const { terms } = no.clause;
  return (
    names(no, "rest", "otherDays") ||
    has(terms, "otherwise") ||
    mentions(terms, /^(the )?(rest|remainder)/)
  );
}

/** Words that we cannot read, about so much time that they can only be background. */
function isBackground(offer: Placed, refusal: Placed, offerIsLater: boolean): boolean {
  const no = refusal.statement;
  if (no.stance !== "unclear") return false;
  if ((offerIsLater && no.days.length === 0) || names(no, "open")) return true;
  return isBroad(no) && subtract(offer.intervals, refusal.intervals).length === 0;
}

/** Exact hours outweigh a loose remark such as "my mornings are hectic". */
function isMorePrecise(yes: Statement, no: Statement, offerIsLater: boolean): boolean {
  const exact = yes.hours.length > 0 && yes.hours.every(isExact);
  const soft = no.stance !== "busy";
  const loose =
    no.hours.length > 0 &&
    no.hours.every(({ form }) => form === "vague" || (form === "part" && soft));
  if (loose && no.clause.joint !== "except" && !corrects(no)) {
    const vague = no.hours.every(({ form }) => form === "vague") && no.clause.joint !== "but";
    const remains = mentions(yes.clause.terms, /^(rest|remainder)$/);
    if (exact || (vague && (soft || offerIsLater) && hasHours(yes) && !remains)) return true;
  }
  const unclear = no.stance === "unclear";
  const sweeping = isGeneral(no) || (unclear && names(no, "span"));
  return exact && sweeping && (offerIsLater || unclear) && !no.hours.some(({ limit }) => limit);
}

function survivesEarlier(yes: Statement, no: Statement, finer: boolean): boolean {
  const absence = names(no, "span") && no.stance === "busy" && yes.clause.joint !== "but";
  return (
    (finer && !absence) || !isNegative(no.stance) || (corrects(yes) && yes.sentence !== no.sentence)
  );
}

function survivesLater(no: Statement, finer: boolean): boolean {
  const { head, terms } = no.clause;
  if (no.stance === "busy" || corrects(no)) return false;
  if (no.stance === "hedged") return (finer && !has(head, "pending")) || has(terms, "also");
  return isBroad(no) || (finer && !has(head, "not"));
}

/** Whether an offer names a gap in a broader refusal: "Tuesday is packed, but 4-5 is free". */
export function survives(offer: Placed, refusal: Placed, offerIsLater: boolean): boolean {
  const [yes, no] = [offer.statement, refusal.statement];
  if (isRemainder(no)) return !isGeneral(yes) || !offerIsLater;
  if (isBackground(offer, refusal, offerIsLater)) return true;
  // Exact hours on a named day are the last word on whatever came before and cannot be placed.
  const exact = yes.hours.length > 0 && yes.hours.every(isExact) && !isGeneral(yes);
  if (exact && offerIsLater && refusal.doubt && no.stance !== "busy") return true;
  if (names(no, "vague")) return !isGeneral(yes);
  if (isGeneral(yes)) {
    const busyWeek = offerIsLater && no.stance === "crowded" && isBroad(no);
    return busyWeek && (hasHours(yes) || has(no.clause.head, "crowded"));
  }
  if (yes.clause.joint === "except" || isMorePrecise(yes, no, offerIsLater)) return true;
  const finer = isBroad(no) || (hasHours(yes) && !hasHours(no));
  return offerIsLater ? survivesEarlier(yes, no, finer) : survivesLater(no, finer);
}
