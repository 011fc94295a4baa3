import { isCue, isHours, isTime, type Term } from "../grammar/terms";
import {
  has,
  isAddressed,
  isName,
  isStrange,
  mentions,
  namesPlace,
  POSITIVE,
  wordsOf,
} from "./wording";

const MOST_STRANGE_WORDS = 3;
const STRAY_NUMBER = /^\d\d?([:.]\d\d)?$/;
/** What a mistyped or unlisted negation looks like. */
const NEGATIVE_SHAPE = /^(n[aeo]|un|im|in[aceo]|dis)|nt$|less$/;
const COPULA = /^(is|are|would|looks|sounds|seems|should|will)$/;
const OTHER_BUSINESS =
  /^(meeting|call|chat|session|demo|sync|catch up|discussion|invite|the \w+|my|our|go|going|start|take|see|use|need|know|last|first|end|link|how|something|thing|is when|are when)$/;

function isStretch(term: Term | undefined): boolean {
  return term?.kind === "hours" && /^(range|from|until)$/.test(term.hours.form);
}

/** Where the claim begins: whatever leads up to "I can do" or "that Friday suits" is not part of it. */
function claimStart(terms: readonly Term[]): number {
  const time = terms.findIndex(isTime);
  const lead = time < 0 ? terms : terms.slice(0, time);
  const own = lead.findLastIndex(
    (term, index) =>
      isCue(term, ...POSITIVE) &&
      /^(i|we)\b/.test(`${lead[index - 1]?.text === "i" ? "i " : ""}${term.text}`),
  );
  if (own >= 0) return own;
  return /^(that|think|reckon|like)$/.test(lead.at(-1)?.text ?? "") && !has(lead, "chat")
    ? time
    : 0;
}

/** "I could meet about the budget on Tuesday": the strange words say what the meeting is for. */
function namesPurpose(claim: readonly Term[]): boolean {
  const lead = wordsOf(claim.slice(0, claim.findIndex(isStrange)));
  return /(^|\b(meet|talk|speak|available|free|join|time) )(for|about|to discuss) (the|our|a|this)$|\b(meet|talk|speak) with$/.test(
    lead,
  );
}

/** "Tuesday 2-4 is gloriously empty": the time is the subject, so the yes is about nothing else. */
function praisesTime(claim: readonly Term[]): boolean {
  const verb = claim.findIndex(
    (term) => !isTime(term) && term.kind !== "zone" && !isCue(term, "glue", "also"),
  );
  const linked = claim.slice(0, verb).some(isTime) && COPULA.test(claim[verb]?.text ?? "");
  return linked && isCue(claim.at(-1), ...POSITIVE) && !has(claim, "engaged", "chat", "has");
}

/** "I have a tiny little gap Tuesday 2-4": the writer, a yes and an exact stretch. */
function grantsStretch(claim: readonly Term[]): boolean {
  const own = /^(i|my calendar|my diary|my schedule)\b/.test(wordsOf(claim.slice(0, 2)));
  const room = mentions(
    claim,
    /\b(free|available|availability|open|gaps?|windows?|openings?|slots?)$/,
  );
  const yes = claim.findLastIndex((term) => isCue(term, ...POSITIVE));
  const next = claim[yes + 1];
  const adjective = /^(free|available)$/.test(claim[yes]?.text ?? "") && claim[1]?.text === "am";
  return (
    own &&
    room &&
    (adjective || claim.some(isStretch)) &&
    !(next && isStrange(next)) &&
    !has(claim, "engaged", "chat")
  );
}

/** "The only sane option is Friday after 2". */
function namesChoice(claim: readonly Term[]): boolean {
  const lead = wordsOf(claim.slice(0, claim.findIndex(isTime)));
  return /\b(the|my) (only|best|ideal|easiest)( \w+)? (option|time|slot|window|gap|day|bet)( for me)? (is|would be)$/.test(
    lead,
  );
}

/** "I can take the call from the car between 4 and 6". */
function offersToMeet(claim: readonly Term[], subject: Term | undefined): boolean {
  const meets =
    /^(can|could) (\w+ )?(meet|talk|speak|chat|join|connect|dial in|\w+ (the|a|your) (call|meeting))\b/;
  return (
    subject?.text === "i" &&
    meets.test(wordsOf(claim)) &&
    claim.some(isStretch) &&
    !has(claim, "chat")
  );
}

/** A whole day is much to infer, so "good for paperwork" and "great to have it on Monday" offer none. */
function isForSomethingElse(claim: readonly Term[], tail: readonly Term[]): boolean {
  const forMeeting = /^for (the|this|our)\b/.test(wordsOf(tail));
  const trailsOff = !forMeeting && tail.some((term) => isStrange(term) && !isName(term));
  return trailsOff || /\bto have (the|your|a|an) (?!meeting|call|chat|kick)/.test(wordsOf(claim));
}

/** Strange words around a yes may make it a yes to something else: "the canteen is open on Monday". */
export function isTrustworthy(terms: readonly Term[]): boolean {
  if (terms.some(({ kind, text }) => kind === "unknown" && STRAY_NUMBER.test(text))) return false;
  const end = terms.findLastIndex((term) => isTime(term) || isCue(term, ...POSITIVE)) + 1;
  const start = claimStart(terms);
  const claim = terms.slice(start, end);
  const strange = claim.filter(
    (term, index) => isStrange(term) && !isAddressed(terms, start + index),
  );
  if (strange.some(({ text }) => text.length <= 7 && NEGATIVE_SHAPE.test(text))) return false;
  if (has(terms, "free")) return strange.length <= MOST_STRANGE_WORDS;
  if (!claim.some(isHours) && isForSomethingElse(terms.slice(start), terms.slice(end)))
    return false;
  const next = terms[end];
  if (next && isStrange(next) && !isName(next) && !isStretch(claim.at(-1))) return false;
  const onlyModal = claim.every(
    (term) => !isCue(term, ...POSITIVE) || /^(can|could|would like|would love)$/.test(term.text),
  );
  if (strange.length === 0)
    return !onlyModal || !terms.slice(start).some(isStrange) || isTime(claim[1]);
  if (strange.length > MOST_STRANGE_WORDS) return false;
  // "I could pop on a call Thursday 1-3": few errands come with so exact a stretch.
  if (onlyModal)
    return (
      claim.some(isStretch) && terms[start - 1]?.text === "i" && !has(claim, "engaged", "chat")
    );
  return (
    namesPurpose(claim) ||
    namesChoice(claim) ||
    offersToMeet(claim, terms[start - 1]) ||
    praisesTime(claim) ||
    grantsStretch(claim)
  );
}

/** "There's also 10am on Wednesday". */
function isAlternative(terms: readonly Term[]): boolean {
  return has(terms, "also") && mentions(terms, /^there is$/) && !mentions(terms, /^an?$/);
}

/** Plain words around a stretch of time, with nothing else that could fill it: "Friday 1-3 it is". */
export function isPlainProposal(terms: readonly Term[]): boolean {
  const fills = (term: Term, index: number): boolean =>
    OTHER_BUSINESS.test(term.text) &&
    !mentions(terms.slice(Math.max(0, index - 2), index), /^(for|from|on|at)$/);
  if (terms.some(isStrange) || terms.some(fills) || has(terms, "someoneElse", "usually", "anchor"))
    return false;
  if (namesPlace(terms)) return false;
  if (has(terms, "only")) return true;
  if (has(terms, "has")) {
    // "I have Tuesday 10-12" offers; "I have a 10 o'clock" does not.
    const object = terms[terms.findIndex((term) => isCue(term, "has")) + 1];
    const stretch = terms.some((term) => term.kind === "hours" && term.hours.form !== "at");
    return (
      !has(terms, "you") &&
      (mentions(terms, /^(slots?|times|what|all)$/) ||
        (stretch && object?.kind === "days") ||
        isAlternative(terms))
    );
  }
  const [before, last] = terms.slice(-2).map(({ text }) => text);
  if (last === "is" || last === "are") return before === "it";
  const timed = terms.some(
    (term) => term.kind === "hours" && !/^(vague|allDay)$/.test(term.hours.form),
  );
  return timed && !mentions(terms, /^(i|we)$/) && !/^(is|are|do|does)$/.test(terms[0]?.text ?? "");
}
