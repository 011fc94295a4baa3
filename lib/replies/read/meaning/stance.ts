import { isCue, isTime, type Term } from "../grammar/terms";
import type { Cue } from "../lexicon/cues";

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

const MODIFIERS: Cue[] = ["glue", "only", "also", "actually", "amend", "sameHours", "otherwise"];
export const POSITIVE: Cue[] = ["free", "good", "prefer"];
export const VERDICTS: Cue[] = [...POSITIVE, "not", "blocked", "crowded", "engaged", "hedge"];
const STRANGE_BEFORE_FREE = 3;

export function has(terms: readonly Term[], ...cues: Cue[]): boolean {
  return terms.some((term) => isCue(term, ...cues));
}

export function mentions(terms: readonly Term[], word: RegExp): boolean {
  return terms.some((term) => word.test(term.text));
}

export function isFirstPerson(terms: readonly Term[]): boolean {
  return mentions(terms, /^(i|my|we)\b|\b(me|us)$/);
}

/** A word that has no place in an offer as we know them. */
export function isStrange(term: Term): boolean {
  return term.kind === "unknown" || isCue(term, "engaged", "chat");
}

function isName(term: Term | undefined): boolean {
  return term?.kind === "unknown" && term.name;
}

function isBare(terms: readonly Term[]): boolean {
  return terms.every((term, index) => {
    if (term.kind === "unknown")
      return term.name && (index > 0 ? isAddressed(terms, index) : false);
    return term.kind !== "cue" || MODIFIERS.includes(term.cue);
  });
}

/** The name in "Hi Ann" or "thanks Ann". */
function isAddressed(terms: readonly Term[], index: number): boolean {
  return /^(hi|hello|hey|dear|thanks|thank you|cheers|sorry|regards)$/.test(
    terms[index - 1]?.text ?? "",
  );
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

/** Strange words between a yes and its time may turn it into a yes to something else. */
function isTrustworthy(terms: readonly Term[]): boolean {
  const core = terms.findLastIndex((term) => isTime(term) || isCue(term, ...POSITIVE));
  const strange = (term: Term, index: number): boolean =>
    isStrange(term) && !(isName(term) && isAddressed(terms, index));
  if (terms.some((term) => term.kind === "unknown" && /^\d\d?([:.]\d\d)?$/.test(term.text)))
    return false;
  const firstTime = terms.findIndex(isTime);
  const yes = terms.findIndex((term) => isCue(term, ...POSITIVE));
  const own =
    has(terms, "free") ||
    /^(i|we)$/.test(terms[yes - 1]?.text ?? "") ||
    /^i /.test(terms[yes]?.text ?? "");
  // Whatever leads up to "I can do" is not its subject.
  const from = own && (firstTime < 0 || yes < firstTime) ? yes : 0;
  const count = terms.filter(
    (term, index) => index >= from && index <= core && strange(term, index),
  ).length;
  if (has(terms, "free")) return count <= STRANGE_BEFORE_FREE;
  const next = terms[core + 1];
  const vagueTail = !isTime(terms[core]) || firstTime < 0;
  if (next && vagueTail && isStrange(next) && !isName(next)) return false;
  const thin = terms.every((term) => !isCue(term, ...POSITIVE) || /^(can|could)$/.test(term.text));
  if (thin && terms.some(strange)) return false;
  return count === 0 || (count <= 2 && hasPurpose(terms, core));
}

/** "I could meet about the budget on Tuesday": the strange words say what the meeting is for. */
function hasPurpose(terms: readonly Term[], core: number): boolean {
  const first = terms.findIndex(isStrange);
  const lead = terms
    .slice(0, first)
    .map((term) => term.text)
    .join(" ");
  const isLeadIn =
    first < core &&
    /(^|\b(meet|talk|speak|available|free|join) )(for|about) (the|our|a|this)$/.test(lead);
  return isLeadIn || /\b(meet|talk|speak) with$/.test(lead);
}

function isDoubleNegative(terms: readonly Term[]): boolean {
  const not = terms.findIndex((term) => isCue(term, "not"));
  const next = terms
    .slice(not + 1)
    .find((term) => !/^(too|that|at|all|very|so|look|looking)$/.test(term.text));
  return /^(busy|bad|booked)$/.test(next?.text ?? "") && !terms.some(isStrange);
}

function negativeStance(terms: readonly Term[]): Stance | null {
  if (has(terms, "not")) {
    if (isDoubleNegative(terms)) return "offer";
    if (has(terms, "chat") && !has(terms, ...POSITIVE, "attend")) return "aside";
    const deniesOffer = has(terms, ...POSITIVE, "attend", "whereabouts") || !terms.some(isStrange);
    return deniesOffer ? "busy" : "unclear";
  }
  if (has(terms, "blocked")) return "busy";
  return has(terms, "crowded") ? "crowded" : null;
}

/** What a clause says about its times, from its own words alone. */
export function stanceOf(terms: readonly Term[]): Stance {
  if (isBare(terms)) return "bare";
  const future = mentions(terms, /^(will|next|tomorrow|now|been)\b/);
  // In "the day we talked about", the past tense comes after the verdict and does not govern it.
  const verdict = terms.findIndex((term) => isCue(term, ...VERDICTS));
  const past = has(
    verdict < 0 || !terms.slice(0, verdict).some((t) => /^(is|are|can|am)$/.test(t.text))
      ? terms
      : terms.slice(0, verdict),
    "past",
  );
  if (past && !future && (!has(terms, "free") || mentions(terms, /^(said|told|thought|wrote)$/))) {
    return mentions(terms, /^(said|told|wrote|thought)$/) ? "topic" : "aside";
  }
  if (has(terms, ...VERDICTS) && isAboutSomeoneElse(terms)) {
    return has(terms, ...POSITIVE) || !isFirstPerson(terms) ? "foreign" : "unclear";
  }
  if (has(terms, "hedge", "pending")) return "hedged";
  if (mentions(terms, /^(hope|hoping|wish)$/) && has(terms, ...POSITIVE)) {
    if (mentions(terms, /^wish$/)) return "busy";
    if (terms.some((term) => /^(i|we)\b/.test(term.text) && term !== terms[0])) return "hedged";
  }
  const negative = negativeStance(terms);
  if (negative) return negative;
  if (has(terms, "back")) return "crowded";
  if (isCue(terms[0], "topic") && /^you /.test(terms[0]?.text ?? "") && !has(terms, "free"))
    return "topic";
  if (has(terms, ...POSITIVE) && isTrustworthy(terms)) return "offer";
  if (has(terms, "chat")) return "aside";
  if (has(terms, ...POSITIVE)) return "unclear";
  if (has(terms, "whereabouts", "topic") && !has(terms, "engaged", "has")) return "topic";
  if (has(terms, "engaged")) return "crowded";
  const hasObject = terms.some(
    (term) => term.kind === "unknown" || /^(meeting|call|something|a)$/.test(term.text),
  );
  if (has(terms, "has") && hasObject && !has(terms, "you")) return "crowded";
  const agrees = mentions(terms, /^will$/) && has(terms, "attend") && !terms.some(isStrange);
  return agrees ? "offer" : "unclear";
}
