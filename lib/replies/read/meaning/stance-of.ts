import { isCue, isDays, type Term } from "../grammar/terms";
import type { Cue } from "../lexicon/cues";
import { isPlainProposal } from "./proposal";
import { refusal } from "./refusal";
import type { Stance } from "./stance";
import { isTrustworthy } from "./trust";
import {
  has,
  isAddressed,
  isClockTime,
  isFirstPerson,
  isName,
  isStrange,
  mentions,
  namesPlace,
  POSITIVE,
  VERDICTS,
  wordsOf,
} from "./wording";

type Terms = readonly Term[];

const MODIFIERS: Cue[] = ["glue", "only", "also", "actually", "amend", "sameHours", "otherwise"];

function verdictAt(terms: Terms): number {
  return terms.findIndex((term) => isCue(term, ...VERDICTS));
}

function fragment(terms: Terms): Stance | null {
  const isBare = terms.every((term, index) =>
    term.kind === "unknown"
      ? term.name && isAddressed(terms, index)
      : term.kind !== "cue" || MODIFIERS.includes(term.cue),
  );
  if (!isBare) return null;
  if (/^let (me|us) know (by|before) /.test(wordsOf(terms))) return "aside";
  if (terms[0]?.text === "of" && isDays(terms[1])) return "topic";
  return namesPlace(terms) && mentions(terms, /^(in|to|at)$/) ? "unclear" : "bare";
}

/** "Tuesdays 9-10:30 before our team meeting" offers the hours, and says what comes after them. */
function besideEngagement(terms: Terms): Stance | null {
  const anchor = terms.findIndex(
    (term) => isCue(term, "anchor") && /^(before|after)$/.test(term.text),
  );
  const range = terms[anchor - 1];
  const bounded = range?.kind === "hours" && range.hours.form === "range";
  return bounded && !has(terms, "not", "blocked", "hedge")
    ? fragment(terms.slice(0, anchor))
    : null;
}

function pastTense(terms: Terms): Stance | null {
  // In "the day we talked about", the past tense comes after the verdict and does not govern it.
  const verdict = verdictAt(terms);
  const lead = terms.slice(0, Math.max(0, verdict));
  const commands = verdict === 0 && isCue(terms[0], "blocked");
  const isPresent =
    (commands || mentions(lead, /^(is|are|can|am)$/)) && terms[verdict + 1]?.text !== "was";
  if (!has(isPresent ? lead : terms, "past")) return null;
  const stillHolds =
    !has(terms, ...POSITIVE) &&
    mentions(terms, /^(will|next|tomorrow|now|been|just)\b/) &&
    !mentions(terms, /^(cancell?ed|postponed|called off|f\w+ through|got back|returned|landed)$/);
  if (stillHolds) return null;
  if (mentions(terms, /^(said|told|wrote|thought)$/)) return "topic";
  if (has(terms, "free")) return null;
  return mentions(terms, /^would have \w+$/) ? "topic" : "aside";
}

function someoneElse(terms: Terms): Stance | null {
  const verdict = terms.findIndex((term) => isCue(term, ...VERDICTS) || /^has\b/.test(term.text));
  if (verdict < 0 || isCue(terms[0], "pending")) return null;
  // "Book Elaine for Monday".
  if (/^(book|schedule|pencil|put)$/.test(terms[0]?.text ?? "") && isName(terms[1]))
    return "foreign";
  if (has(terms, "free") && !mentions(terms, /^(he|she|they)$/)) return null;
  const concernsOther = terms.some((term, index) => {
    if (!isCue(term, "someoneElse") && (!isName(term) || isAddressed(terms, index))) return false;
    const before = terms[index - 1]?.text ?? "";
    if (term.text === "they" && terms[index + 1]?.text !== "are") return false;
    const isObject = /^(for|suits?|fits?)$/.test(before) && !isName(terms[index + 1]);
    return isObject || (index < verdict && !/\b(with|at|in|on|to)$/.test(before));
  });
  if (!concernsOther) return null;
  return has(terms, ...POSITIVE) || !isFirstPerson(terms) ? "foreign" : "unclear";
}

function doubt(terms: Terms): Stance | null {
  if (has(terms, "hedge", "pending")) return "hedged";
  if (!has(terms, ...POSITIVE)) return null;
  if (/\bwish (?!to )/.test(wordsOf(terms))) return "busy";
  return mentions(terms, /^(hope|hoping)$/) && mentions(terms.slice(1), /^(i|we)\b/)
    ? "hedged"
    : null;
}

/** "I've blocked off Tuesday morning for this". */
function holdForUs(terms: Terms): Stance | null {
  const holds = mentions(terms, /^(block(ed)?|held|hold(ing)?|reserved|saved|keep(ing)?|kept)\b/);
  const forUs =
    /\bfor (you|this|it|us|(the|our|this) (call|meeting|kickoff|chat))( already| then| now)?$/;
  return holds && forUs.test(wordsOf(terms)) && !has(terms, "not") ? "offer" : null;
}

/** "Please keep 12 to 1 clear" and "block out 2 to 3" ask us to stay away from those hours. */
function keepOut(terms: Terms): Stance | null {
  const request = wordsOf(terms).replace(/^((just|please|kindly) )*/, "");
  const asks = /^((keep|leave) .*\b(clear|free|open|empty)\b|block (out|off)|work around)/;
  return asks.test(request) && terms.some(isClockTime) && !terms.some(isDays) ? "busy" : null;
}

function deadline(terms: Terms): Stance | null {
  if (has(terms, "not") || !mentions(terms.filter(isDays), /^by /)) return null;
  return has(terms, "free") ? "hedged" : "aside";
}

function homecoming(terms: Terms): Stance | null {
  if (!has(terms, "back")) return null;
  return terms.some((term) => term.kind === "hours" && term.hours.form === "range")
    ? "unclear"
    : "crowded";
}

function offer(terms: Terms): Stance | null {
  const quotesUs = isCue(terms[0], "topic") && wordsOf(terms).startsWith("you ");
  if (quotesUs && !has(terms, "free")) return "topic";
  return has(terms, ...POSITIVE) && isTrustworthy(terms) ? "offer" : null;
}

function smallTalk(terms: Terms): Stance | null {
  if (!has(terms, "chat")) return null;
  const occasion = has(terms, "has") && mentions(terms, /^(deadline|birthday|anniversary)$/);
  return occasion || (has(terms, "engaged") && mentions(terms, /^finish$/)) ? "crowded" : "aside";
}

function untrustedYes(terms: Terms): Stance | null {
  if (!has(terms, ...POSITIVE)) return null;
  const verdict = verdictAt(terms);
  return isCue(terms[verdict], "engaged") && has(terms.slice(0, verdict), "has")
    ? "crowded"
    : "unclear";
}

function whereabouts(terms: Terms): Stance | null {
  if (has(terms, "whereabouts") && has(terms, "only") && !terms.some(isStrange)) return "offer";
  return has(terms, "whereabouts", "topic") && !has(terms, "engaged", "has") ? "topic" : null;
}

function engagement(terms: Terms): Stance | null {
  // "I work 10 to 4" may name the hours in which to meet, or those to avoid.
  if (mentions(terms, /^(i|we) work$/) && !terms.some(isDays)) return "unclear";
  if (has(terms, "engaged")) return "crowded";
  // "I have a thing" takes up time, while "it has to be" does not.
  const owns =
    has(terms, "has") && !/\bit has\b|\b(has|have) to (be|fall|start|end)\b/.test(wordsOf(terms));
  const thing = terms.some(
    ({ kind, text }) => kind === "unknown" || /^(meeting|call|something|a)$/.test(text),
  );
  return owns && thing && !has(terms, "you") ? "crowded" : null;
}

function plainWords(terms: Terms): Stance | null {
  if (isPlainProposal(terms)) return "bare";
  return mentions(terms, /^will$/) && has(terms, "attend") && !terms.some(isStrange)
    ? "offer"
    : null;
}

/** Every reason to doubt a yes comes before the yes. */
const READINGS = [
  fragment,
  besideEngagement,
  pastTense,
  someoneElse,
  doubt,
  holdForUs,
  keepOut,
  deadline,
  refusal,
  homecoming,
  offer,
  smallTalk,
  untrustedYes,
  whereabouts,
  engagement,
  plainWords,
];

/** What a clause says about its times, from its own words alone. */
export function stanceOf(terms: Terms): Stance {
  for (const reading of READINGS) {
    const stance = reading(terms);
    if (stance) return stance;
  }
  return "unclear";
}
