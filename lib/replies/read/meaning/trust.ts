import { isCue, isTime, type Term } from "../grammar/terms";
import { anyPattern, wording } from "../lexicon/pattern";
import { COURTESY, MEETING } from "../lexicon/ties";
import { has, isAddressed, isClockTime, isName, isStrange, POSITIVE, wordsOf } from "./wording";

const STRAY_NUMBER = /^\d\d?([:.]\d\d)?$/;
/** What a mistyped or unlisted negation looks like. */
const NEGATIVE_SHAPE = /^(n[aeo]|un|im|in[aceo]|dis)|nt$|less$/;
const COPULA = /^(is|are|would|looks|sounds|seems|should|will)$/;
/** Known words that can make a day that of some other deed: "I'll see how it goes on Friday". */
const DEEDS = wording(
  "(?<!i )(?<!i can )see(?! you)|know|tell|use|check|advise|provide|update|mention",
  "(to|can|could) answer|figure|reach(ed|able)?|some(body|one)",
  "to have (the|your|an?) (?!meeting|call|chat|kick)\\w+|to confirm$|leaves \\w+ for|a \\w+ start",
);
/** A lead-in that makes the claim someone's report, or a supposition. */
const SUPPOSES = wording(
  "(?<!(calendar|diary|must|happy to|glad to|pleased to|to just) )(says?|said)|claims?|pretends?",
  "once|when|with an?|normal",
);
/** What follows these words says what the meeting is about, or where the writer will be. */
const PURPOSE = anyPattern(
  "",
  "^from (the|my|home)(?! (moment|minute|time|end|start))\\b",
  "^(about(?! half)|regarding|re)\\b",
  "^to (discuss|talk|chat|speak|meet|catch up|go (over|through))\\b",
);
/** After a complete offer, these begin good manners or say how the writer will join. */
const AFTERWORD = /^(thanks?|cheers|sorry|regards|hope|let (me|us) know|via|over|that (no|i have))/;
const OWN_YES = /\bi (can|could) (do|make|meet|talk|speak|join)\b/;
const FOR_MEETING = /^for (the|this|our|your|an?) /;

/**
 * Where the claim begins: whatever leads up to "I can do" or "that Friday suits" is not part of it.
 */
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

/** "For the budget review" may be ours, but not "for a follow-up" or "for the board meeting". */
function namesThisMeeting(phrase: readonly Term[]): boolean {
  const words = wordsOf(phrase);
  if (/^for an? /.test(words)) return /\b(call|chat|meeting)\b/.test(words);
  if (/^for your .* with /.test(words)) return false;
  const standing = phrase.some(
    (term) => isCue(term, "engaged") && /. (meeting|call)$/.test(term.text),
  );
  return MEETING.test(words) && !standing;
}

/** Where it ends: at a closing word after the yes, or at what the meeting is called. */
function claimEnd(terms: readonly Term[]): number {
  const yes = terms.findIndex((term) => isCue(term, ...POSITIVE));
  const end = terms.findIndex((term, index) => {
    if (index <= yes) return false;
    const [said, rest] = [terms.slice(0, index), wordsOf(terms.slice(index, index + 6))];
    if (FOR_MEETING.test(rest)) return namesThisMeeting(terms.slice(index, index + 6));
    if (isCue(term, "anchor")) return said.some(isClockTime);
    const meetsWith = term.text === "with" && /(talk|speak|meet)$/.test(wordsOf(said));
    return (
      meetsWith || PURPOSE.test(rest) || (AFTERWORD.test(rest) && !terms.slice(index).some(isTime))
    );
  });
  return end < 0 ? terms.length : end;
}

/** "Tuesday is blessedly empty": the time is the subject, so the yes is about nothing else. */
function praisesTime(claim: readonly Term[], at: number): boolean {
  const verb = claim.findIndex(
    (term) => !isTime(term) && term.kind !== "zone" && !isCue(term, "glue", "also"),
  );
  const linked = claim.slice(0, verb).some(isTime) && COPULA.test(claim[verb]?.text ?? "");
  const article = claim.slice(verb, at).some(({ text }) => /^(an?|the|my)$/.test(text));
  return linked && article && isCue(claim.at(-1), ...POSITIVE) && isCue(claim[at + 1], ...POSITIVE);
}

/** Whether a word that we lack stands where it cannot change what is offered, or to whom. */
function isInert(claim: readonly Term[], at: number): boolean {
  const [before, word, after] = [claim[at - 1], claim[at], claim[at + 1]];
  if (word?.kind !== "unknown" || isAddressed(claim, at)) return isAddressed(claim, at);
  if (isName(word))
    return !/^(for|at|in|to|happy|can|could|does|is|would)$/.test(before?.text ?? "");
  if (word.text.length <= 7 && NEGATIVE_SHAPE.test(word.text)) return false;
  // "A magical free block", "the only sane option".
  const describes = /(^| )(an?|only|one)$/.test(before?.text ?? "") && isCue(after, ...POSITIVE);
  return describes || /\b(talk|discuss)$/.test(before?.text ?? "") || praisesTime(claim, at);
}

/** After "I am free from 2 to 4", a last few words matter only if they say what for, or where. */
function trailsOff(claim: readonly Term[], at: number): boolean {
  const end = claim.findLastIndex(
    (term) => isTime(term) || term.kind === "zone" || isCue(term, ...POSITIVE),
  );
  const said = claim.slice(0, end + 1);
  const firm = said.some(isClockTime) && (has(said, "free") || OWN_YES.test(wordsOf(said)));
  const tail = claim.slice(end + 1);
  return (
    firm &&
    at > end &&
    tail.length <= 3 &&
    !has(tail, "engaged") &&
    !/\b(for|to|at|by|on|in)\b/.test(wordsOf(tail))
  );
}

/**
 * A yes counts only if every word of its claim is accounted for. One that we lack may make it a yes
 * to something else: "the canteen is open on Monday", "I'm free on Tuesday to fetch the van".
 */
export function isTrustworthy(terms: readonly Term[]): boolean {
  if (terms.some(({ kind, text }) => kind === "unknown" && STRAY_NUMBER.test(text))) return false;
  // "My 1pm" is an appointment, unless it is said to be free.
  const ownAppointment = terms.some((term) => isClockTime(term) && /^my /.test(term.text));
  if (ownAppointment && !/\b(free|open|clear|available|yours)\b/.test(wordsOf(terms))) return false;
  if (/^(who|why)(?! not| do not)\b/.test(wordsOf(terms))) return false;
  const start = claimStart(terms);
  const lead = terms.slice(0, start);
  if (lead.some(isStrange) && SUPPOSES.test(wordsOf(lead))) return false;
  const rest = terms.slice(start);
  const claim = rest.slice(0, claimEnd(rest));
  // A whole day is much to infer, so it takes the plainest of words.
  const whole = rest.some(isTime) && !rest.some(isClockTime) && !has(rest, "free");
  const unreadLead = lead.some((term) => term.kind === "unknown" && !term.name);
  if (
    whole &&
    (DEEDS.test(wordsOf(claim)) ||
      (unreadLead && !COURTESY.test(wordsOf(lead)) && !/\byou that i$/.test(wordsOf(lead))))
  )
    return false;
  return claim.every((term, at) => !isStrange(term) || isInert(claim, at) || trailsOff(claim, at));
}
