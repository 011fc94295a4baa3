import { isCue, isDays, isTime, type Term } from "../grammar/terms";
import type { Cue } from "../lexicon/cues";
import { isPlainProposal, isSuggestion } from "./proposal";
import { isTrustworthy } from "./trust";
import {
  has,
  isAddressed,
  isFirstPerson,
  isName,
  isStrange,
  mentions,
  namesPlace,
  POSITIVE,
  VERDICTS,
  wordsOf,
} from "./wording";

export type Stance =
  /** Times with nothing said about them. */
  | "bare"
  | "offer"
  /** Ruled out. */
  | "busy"
  /** Full or taken up, though perhaps not entirely. */
  | "crowded"
  | "hedged"
  /** Someone else's availability. */
  | "foreign"
  /** Brought up for comment. */
  | "topic"
  /** The past, or small talk. */
  | "aside"
  | "unclear";

export function isOffer(stance: Stance): boolean {
  return stance === "offer" || stance === "bare";
}

export function isNegative(stance: Stance | undefined): boolean {
  return stance === "busy" || stance === "crowded";
}

const MODIFIERS: Cue[] = ["glue", "only", "also", "actually", "amend", "sameHours", "otherwise"];

const LOOSE_WORD =
  /^(drop|forget|scratch|scrap|strike|cancel|out|off|shot|taken|gone|away|problem|bad)$/;

function isRange(term: Term): boolean {
  return term.kind === "hours" && term.hours.form === "range";
}

function isBare(terms: readonly Term[]): boolean {
  return terms.every((term, index) => {
    if (term.kind === "unknown")
      return term.name && (index > 0 ? isAddressed(terms, index) : false);
    return term.kind !== "cue" || MODIFIERS.includes(term.cue);
  });
}

function isAboutSomeoneElse(terms: readonly Term[]): boolean {
  if (has(terms, "free") && !mentions(terms, /^(he|she|they)$/)) return false;
  const verdict = terms.findIndex((term) => isCue(term, ...VERDICTS));
  return terms.some((term, index) => {
    if (!isCue(term, "someoneElse") && (!isName(term) || isAddressed(terms, index))) return false;
    const before = terms[index - 1]?.text ?? "";
    if (term.text === "they" && terms[index + 1]?.text !== "are") return false;
    const isObject = /^(for|suits?|fits?)$/.test(before) && !isName(terms[index + 1]);
    return isObject || (index < verdict && !/\b(with|at|in|on|to)$/.test(before));
  });
}

function isDoubleNegative(terms: readonly Term[]): boolean {
  const not = terms.findIndex((term) => isCue(term, "not"));
  // "Wouldn't Tuesday be easier?"
  const rhetorical =
    not === 1 && /^(would|could|can)$/.test(terms[0]?.text ?? "") && terms.at(-1)?.text === "?";
  if (rhetorical)
    return (
      has(terms.slice(2), ...POSITIVE) && !has(terms.slice(2), "not") && !terms.some(isStrange)
    );
  const next = terms
    .slice(not + 1)
    .find((term) => !/^(too|that|at|all|very|so|look|looking)$/.test(term.text));
  if (/^(busy|bad|booked)$/.test(next?.text ?? "")) return !terms.some(isStrange);
  // "The only time I'm not in class is Friday 9-11."
  const occupied = has(terms.slice(not + 1, not + 4), "engaged", "blocked", "crowded");
  return occupied && has(terms.slice(0, not), "only") && !has(terms, ...POSITIVE);
}

/** "I've blocked off Tuesday morning for this". */
function holdsForUs(terms: readonly Term[]): boolean {
  const holds = mentions(terms, /^(block(ed)?|held|hold(ing)?|reserved|saved|keep(ing)?|kept)\b/);
  const forUs =
    /\bfor (you|this|it|us|(the|our|this) (call|meeting|kickoff|chat))( already| then| now)?$/;
  return holds && forUs.test(wordsOf(terms)) && !has(terms, "not");
}

/** "I have a thing" takes up time, while "it has to be" does not. */
function isOwner(terms: readonly Term[]): boolean {
  const at = terms.findIndex((term) => isCue(term, "has"));
  return (
    !/^to (be|fall|start|end)\b/.test(wordsOf(terms.slice(at + 1))) && terms[at - 1]?.text !== "it"
  );
}

function negativeStance(terms: readonly Term[]): Stance | null {
  if (has(terms, "not")) {
    if (isDoubleNegative(terms)) return "offer";
    if (has(terms, "chat") && !has(terms, ...POSITIVE, "attend")) return "aside";
    const deniesOffer = has(terms, ...POSITIVE, "attend", "whereabouts") || !terms.some(isStrange);
    const absent = has(
      terms.slice(
        0,
        terms.findIndex((term) => isCue(term, "not")),
      ),
      "blocked",
    );
    return deniesOffer || absent ? "busy" : "unclear";
  }
  // "Drop Tuesday" rules a day out; "drop the keys off on Tuesday" only takes some of it.
  const errand =
    terms.some(isStrange) &&
    terms.every(
      (term, index) =>
        !isCue(term, "blocked") ||
        (LOOSE_WORD.test(term.text) && !/^(is|am|are)$/.test(terms[index - 1]?.text ?? "")),
    );
  if (has(terms, "blocked")) return !errand ? "busy" : has(terms, "chat") ? "aside" : "crowded";
  return has(terms, "crowded") && !isCue(terms[0], "chat") ? "crowded" : null;
}

/** What a clause says about its times, from its own words alone. */
export function stanceOf(terms: readonly Term[]): Stance {
  if (isBare(terms))
    return namesPlace(terms) && mentions(terms, /^(in|to|at)$/) ? "unclear" : "bare";
  const future =
    !has(terms, ...POSITIVE) &&
    !mentions(terms, /^(cancell?ed|postponed|called off|f\w+ through)$/) &&
    mentions(terms, /^(will|next|tomorrow|now|been|just)\b/) &&
    !mentions(terms, /^(got back|returned|landed)$/);
  // In "the day we talked about", the past tense comes after the verdict and does not govern it.
  const verdict = terms.findIndex((term) => isCue(term, ...VERDICTS));
  const past = has(
    verdict < 0 ||
      !terms.slice(0, verdict).some((t) => /^(is|are|can|am)$/.test(t.text)) ||
      (isCue(terms[verdict], "engaged") && terms[verdict + 1]?.text === "was")
      ? terms
      : terms.slice(0, verdict),
    "past",
  );
  if (past && !future && (!has(terms, "free") || mentions(terms, /^(said|told|thought|wrote)$/))) {
    return mentions(terms, /^(said|told|wrote|thought|would have \w+)$/) ? "topic" : "aside";
  }
  if (isCue(terms[0], "pending")) return "hedged";
  if (has(terms, ...VERDICTS) && isAboutSomeoneElse(terms)) {
    return has(terms, ...POSITIVE) || !isFirstPerson(terms) ? "foreign" : "unclear";
  }
  if (has(terms, "hedge", "pending")) return "hedged";
  if (mentions(terms, /^(hope|hoping|wish)$/) && has(terms, ...POSITIVE)) {
    if (mentions(terms, /^wish$/)) return "busy";
    if (terms.some((term) => /^(i|we)\b/.test(term.text) && term !== terms[0])) return "hedged";
  }
  if (holdsForUs(terms)) return "offer";
  const deadline = terms.some((term) => term.kind === "days" && term.text.startsWith("by "));
  if (deadline && !has(terms, "not")) return has(terms, "free") ? "hedged" : "aside";
  const negative = negativeStance(terms);
  if (negative) return negative;
  if (has(terms, "back")) return terms.some(isRange) ? "unclear" : "crowded";
  if (isCue(terms[0], "topic") && /^you /.test(terms[0]?.text ?? "") && !has(terms, "free"))
    return "topic";
  if ((has(terms, ...POSITIVE) && isTrustworthy(terms)) || isSuggestion(terms)) return "offer";
  const occasion =
    (has(terms, "has") && mentions(terms, /^(deadline|birthday|anniversary)$/)) ||
    (has(terms, "engaged") && mentions(terms, /^finish$/));
  if (has(terms, "chat")) return occasion ? "crowded" : "aside";
  if (has(terms, ...POSITIVE))
    return isCue(terms[verdict], "engaged") && has(terms.slice(0, verdict), "has")
      ? "crowded"
      : "unclear";
  if (has(terms, "whereabouts") && has(terms, "only") && !terms.some(isStrange)) return "offer";
  if (has(terms, "whereabouts", "topic") && !has(terms, "engaged", "has")) return "topic";
  // "I work 10 to 4" may name the hours in which to meet, or those to avoid.
  if (mentions(terms, /^(i|we) work$/) && !terms.some(isDays)) return "unclear";
  if (has(terms, "engaged")) return "crowded";
  const hasObject = terms.some(
    (term) => term.kind === "unknown" || /^(meeting|call|something|a)$/.test(term.text),
  );
  if (has(terms, "has") && hasObject && !has(terms, "you") && isOwner(terms)) return "crowded";
  if (isPlainProposal(terms)) return "bare";
  const agrees = mentions(terms, /^will$/) && has(terms, "attend") && !terms.some(isStrange);
  return agrees ? "offer" : "unclear";
}
