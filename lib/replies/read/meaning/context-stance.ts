import { isTime } from "../grammar/terms";
import type { Clause } from "./clauses";
import { has, isFirstPerson, isStrange, mentions, POSITIVE, type Stance } from "./stance";
import type { ParsedSentence, Statement } from "./statement";

const REMOTELY = /\b(in person|remotely|dial\w*|video|phone|camera|zoom|online)\b/;

export function isTimed(clause: Clause): boolean {
  return clause.terms.some(isTime);
}

export function isNegative(stance: Stance | undefined): boolean {
  return stance === "busy" || stance === "crowded";
}

/** "If my trip is off" is a real condition; "if that suits you" is good manners. */
function isRealCondition(clause: Clause): boolean {
  const { joint, head } = clause;
  if (joint !== "if" && joint !== "unless") return false;
  if (has(head, "you") || mentions(head, /^(helps|changes|needed|urgent|matters|must)$/))
    return false;
  if (isFirstPerson(head))
    return !mentions(head, /^(choose|pick|we|prefer)$/) || head.some(isStrange);
  return head.some(isStrange) && !has(head, ...POSITIVE);
}

/** A clause with no time of its own that casts doubt on the offer beside it. */
export function castsDoubt(clause: Clause, sentence: ParsedSentence): boolean {
  if (isRealCondition(clause)) return true;
  if (isTimed(clause) || clause.stance !== "hedged") return false;
  if (!has(clause.head, "pending"))
    return !clause.head.some(isStrange) && !REMOTELY.test(sentence.words);
  const aboutElse =
    clause.head.some(isStrange) &&
    /\b(you (on|about|with|re)|(confirm|check|know) (the|who|which|about))\b/.test(sentence.words);
  return (
    !aboutElse &&
    !/\bif (anything|something|that|this|things) (else )?(changes?|opens|comes|frees)/.test(
      sentence.words,
    )
  );
}

/** A clause with no time of its own that says no: "but I can't", "it isn't any more". */
export function saysNo({ head, stance }: Clause, sentence: ParsedSentence): boolean {
  if (!isNegative(stance) || REMOTELY.test(sentence.words)) return false;
  if (has(head, "blocked", "crowded", "engaged")) return true;
  const empty = head.every((term) =>
    /^(i|it|that|is|am|not|no|any|more|anymore|longer|now|does|do|sorry|will|then|actually|unfortunately)$/.test(
      term.text,
    ),
  );
  return empty || (has(head, ...POSITIVE, "attend") && !head.some(isStrange));
}

export function saysYes({ head, stance, joint }: Clause): boolean {
  if (joint === "if" || has(head, "you") || head.some(isStrange)) return false;
  return stance === "offer" || mentions(head, /^(sure|definitely|absolutely)$/);
}

/** An exception says the opposite of what it is an exception to. */
function exceptionStance(
  clause: Clause,
  clauses: readonly Clause[],
  before: Statement | undefined,
): Stance {
  const index = clauses.indexOf(clause);
  const neighbours = [...clauses.slice(0, index).reverse(), ...clauses.slice(index + 1)];
  const rule = neighbours.find((c) => c.stance === "offer" || isNegative(c.stance) || isTimed(c));
  if (!isNegative(rule?.stance ?? before?.stance)) return "busy";
  return clause.stance === "bare" || clause.stance === "offer" || !clause.head.some(isStrange)
    ? "offer"
    : "unclear";
}

export interface Surroundings {
  sentence: ParsedSentence;
  /** The last statement that was no aside. */
  before: Statement | undefined;
  /** The stance of the line that introduces this list. */
  heading: Stance | null;
}

function bareStance(clause: Clause, { sentence, before, heading }: Surroundings): Stance {
  const near = before && sentence.index - before.sentence.index <= 1;
  const adds =
    has(clause.terms, "also") || (clause.joint === "and" && clause === sentence.clauses[0]);
  const alternative = mentions(clause.terms, /^(alternatively|failing that|\?)$/);
  if (near && !alternative && (adds || has(clause.head, "amend"))) return before.stance;
  if (heading) return heading;
  if (before?.sentence !== sentence) return "bare";
  if (
    clause.joint === "because" ||
    (clause.joint === "but" &&
      before.stance === "offer" &&
      !has(clause.head, "only") &&
      clause.head.some((term) => term.kind === "days") &&
      !clause.terms.some((term) => term.kind === "hours"))
  ) {
    return "unclear";
  }
  return "bare";
}

/** The stance of a clause with times, in the light of what stands around it. */
export function stanceInContext(clause: Clause, around: Surroundings): Stance {
  const { sentence, before } = around;
  const { stance, joint, head } = clause;
  if (joint === "except" && /^(bare|offer|unclear|topic)$/.test(stance)) {
    return stance === "offer" && has(head, "only")
      ? stance
      : exceptionStance(clause, sentence.clauses, before);
  }
  if (joint === "if" || joint === "unless") {
    const proposes = stance === "offer" && sentence.clauses.filter(isTimed).length === 1;
    if (isRealCondition(clause)) return "hedged";
    return proposes || (stance === "bare" && joint === "if") ? "offer" : "topic";
  }
  if (stance === "bare") return bareStance(clause, around);
  if (has(head, "usually")) {
    const contradicted = sentence.clauses
      .slice(sentence.clauses.indexOf(clause) + 1)
      .some((c) => c.joint === "but");
    const habit = mentions(clause.terms, /(days|mornings|afternoons|evenings)$/);
    if (contradicted && !(stance === "offer" && habit)) return "topic";
  }
  const noSubject = !isFirstPerson(head) && !isTime(head[0]);
  const sameVoice = before?.stance === "foreign" && before.sentence === sentence && noSubject;
  if (sameVoice || (around.heading === "foreign" && !isFirstPerson(head))) return "foreign";
  return around.heading === "hedged" && stance === "offer" ? "hedged" : stance;
}

/** The stance that a line lends to the bare times listed under it, if it introduces a list. */
export function headingStance(
  sentence: ParsedSentence,
  next: ParsedSentence | undefined,
): Stance | null {
  const terms = sentence.clauses.flatMap((clause) => clause.terms);
  const opensList =
    next && next.line !== sentence.line && (next.listed || !/[.!?,]$/.test(sentence.text));
  if (!sentence.text.endsWith(":") && !has(terms, "following") && (!opensList || sentence.listed))
    return null;
  const clause = sentence.clauses.findLast((c) => c.stance !== "bare");
  if (!clause) return sentence.clauses.at(-1)?.joint === "except" ? "busy" : null;
  if (!sentence.text.endsWith(":") && isTimed(clause) && !has(terms, "following")) return null;
  if (clause.stance !== "unclear" && clause.stance !== "aside" && clause.stance !== "topic")
    return clause.stance;
  if (has(clause.head, "someoneElse")) return "foreign";
  const label =
    sentence.text.endsWith(":") &&
    !has(clause.head, ...POSITIVE) &&
    !mentions(clause.head, /^(times|slots|here)$/);
  return label && clause.head.some(isStrange) ? "unclear" : "offer";
}
