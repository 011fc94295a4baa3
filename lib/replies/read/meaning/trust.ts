import { isCue, isHours, isTime, type Term } from "../grammar/terms";
import { has, isAddressed, isClockTime, isName, isStrange, POSITIVE, wordsOf } from "./wording";

const MOST_STRANGE_WORDS = 3;
const STRAY_NUMBER = /^\d\d?([:.]\d\d)?$/;
/** What a mistyped or unlisted negation looks like. */
const NEGATIVE_SHAPE = /^(n[aeo]|un|im|in[aceo]|dis)|nt$|less$/;
const COPULA = /^(is|are|would|looks|sounds|seems|should|will)$/;
const LINK = /^(to|a|an|the|my|our|some|for|be|also|just|still|\w{4,}ly)$/;
/** Known words that still give a day to something else: "a good start on Monday", "on Monday to confirm". */
const OTHER_ENDS =
  /\bto (have (the|your|an?) (?!meeting|call|chat|kick)|(tell|know|see how|check|update)\b|confirm$)|\bleaves \w+ for\b|\ba \w+ start\b/;
const MODAL = /^(can|could|would like|would love)$/;

/** Where the claim begins: whatever leads up to "I can do" or "that Friday suits" is not part of it. */
function claimStart(terms: readonly Term[]): number {
  const time = terms.findIndex(isTime);
  const lead = time < 0 ? terms : terms.slice(0, time);
  const own = lead.findLastIndex(
    (term, index) =>
      isCue(term, ...POSITIVE) && (lead[index - 1]?.text === "i" || /^(i|we)\b/.test(term.text)),
  );
  if (own >= 0) return own;
  const reported = /^(that|think|reckon|like)$/.test(lead.at(-1)?.text ?? "") && !has(lead, "chat");
  return reported ? time : 0;
}

/** "I could meet about the budget on Tuesday": the strange words say what the meeting is for. */
function namesPurpose(claim: readonly Term[]): boolean {
  const lead = wordsOf(claim.slice(0, claim.findIndex(isStrange)));
  return /(^|\b(meet|talk|speak|available|free|join|time) )(for|about|to discuss) (the|our|a|this)$|\b(meet|talk|speak) with$/.test(
    lead,
  );
}

/** "Tuesday is blessedly empty": the time is the subject, so the yes is about nothing else. */
function praisesTime(claim: readonly Term[]): boolean {
  const verb = claim.findIndex(
    (term) => !isTime(term) && term.kind !== "zone" && !isCue(term, "glue", "also"),
  );
  const linked = claim.slice(0, verb).some(isTime) && COPULA.test(claim[verb]?.text ?? "");
  return linked && isCue(claim.at(-1), ...POSITIVE) && !has(claim, "engaged", "chat", "has");
}

/** Whether a yes has a subject and an object that we know, unlike "the pool is open" or "a lovely lunch". */
function isAboutTheTime(before: readonly Term[], after: readonly Term[]): boolean {
  const object = after.find((term) => !LINK.test(term.text));
  const forMeeting = /^for (the|this|our) /.test(wordsOf(after));
  if (object && isStrange(object) && !isName(object) && !forMeeting) return false;
  const verb = before.findLastIndex((term) => COPULA.test(term.text));
  const subject = before[verb < 0 ? before.length - 1 : verb - 1];
  if (isTime(subject) || subject?.kind === "zone") return true;
  if (verb >= 0 && subject && isStrange(subject)) return false;
  const owner = /(^| )(i|my (calendar|diary|schedule)|(the|my) (only|one|best))( |$)/;
  return owner.test(wordsOf(before)) && !has(before, "someoneElse");
}

/** Few errands come with both a yes and clock times, so strange words weigh less here. */
function vouchesForHours(terms: readonly Term[]): boolean {
  if (!terms.some(isClockTime) || has(terms, "engaged", "chat")) return false;
  return terms.some((term, index) => {
    const own = /^i /.test(term.text) ? [term] : [];
    const after = terms.slice(index + 1);
    return isCue(term, ...POSITIVE) && isAboutTheTime([...terms.slice(0, index), ...own], after);
  });
}

/** What follows a yes can turn it elsewhere: "good for paperwork", "fine for priya". */
function isRedirected(claim: readonly Term[], tail: readonly Term[]): boolean {
  const [next, object] = tail;
  if (next && isStrange(next) && !isName(next) && !isClockTime(claim.at(-1))) return true;
  if (next?.text === "for" && object?.kind === "unknown" && !isTime(claim.at(-1))) return true;
  if (claim.some(isHours)) return false;
  // A whole day is much to infer, so it needs a clause that we can read to its end.
  const forMeeting = /^for (the|this|our)\b/.test(wordsOf(tail));
  const trailsOff = !forMeeting && tail.some((term) => isStrange(term) && !isName(term));
  return trailsOff || OTHER_ENDS.test(wordsOf([...claim, ...tail]));
}

/** A word that we lack, just before a yes, may be a mistyped "not". Adverbs only colour it. */
function isYesQualified(claim: readonly Term[]): boolean {
  return claim.some(
    (term, index) =>
      term.kind === "unknown" &&
      !term.name &&
      !term.text.endsWith("ly") &&
      /\b(am|is|are|be|can|will|would|do|does)$/.test(claim[index - 1]?.text ?? "") &&
      isCue(claim[index + 1], ...POSITIVE),
  );
}

/** "Available for jury service" is free for something else. */
function isFreeForErrand(terms: readonly Term[]): boolean {
  const words = terms.filter(({ text }) => !/^(the|a|an|my)$/.test(text));
  return words.some(
    (term, index) =>
      isCue(term, ...POSITIVE) &&
      words[index + 1]?.text === "for" &&
      isCue(words[index + 2], "engaged"),
  );
}

/** Strange words around a yes may make it a yes to something else: "the canteen is open on Monday". */
export function isTrustworthy(terms: readonly Term[]): boolean {
  if (terms.some(({ kind, text }) => kind === "unknown" && STRAY_NUMBER.test(text))) return false;
  const end = terms.findLastIndex((term) => isTime(term) || isCue(term, ...POSITIVE)) + 1;
  const start = claimStart(terms);
  const [claim, tail] = [terms.slice(start, end), terms.slice(end)];
  const strange = claim.filter(
    (term, index) => isStrange(term) && !isAddressed(terms, start + index),
  );
  if (strange.some(({ text }) => text.length <= 7 && NEGATIVE_SHAPE.test(text))) return false;
  if (strange.length > MOST_STRANGE_WORDS || isYesQualified(claim) || isFreeForErrand(terms))
    return false;
  if (has(terms, "free") || vouchesForHours(terms)) return true;
  if (isRedirected(claim, tail)) return false;

  const onlyModal = claim.every((term) => !isCue(term, ...POSITIVE) || MODAL.test(term.text));
  if (strange.length === 0) return !onlyModal || !tail.some(isStrange) || isTime(claim[1]);
  const stillFree =
    /^i am\b.* (free|available)\b/.test(wordsOf(claim)) &&
    !has(claim, "engaged", "chat") &&
    !claim.some(({ text }) => text === "is");
  return !onlyModal && (namesPurpose(claim) || praisesTime(claim) || stillFree);
}
