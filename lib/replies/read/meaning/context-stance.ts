import { isTime } from "../grammar/terms";
import { type Clause, isTimed } from "./clauses";
import { isRealCondition } from "./remarks";
import { isNegative, type Stance } from "./stance";
import type { ParsedSentence, Statement } from "./statement";
import { has, isFirstPerson, isStrange, mentions, POSITIVE } from "./wording";

/** An exception says the opposite of what it is an exception to. */
function exceptionStance(
  clause: Clause,
  clauses: readonly Clause[],
  before: Statement | undefined,
): Stance {
  const index = clauses.indexOf(clause);
  const following = clauses
    .slice(index + 1)
    .filter((c) => isTimed(c) || before?.stance !== "offer");
  const neighbours = [
    ...clauses.slice(0, index).reverse(),
    ...following.filter((c) => !has(c.head, "has")),
  ];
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
  const weekAlone = clause.terms
    .filter(isTime)
    .every(
      (term) => term.kind === "days" && term.days.every((day) => day.type === "week" && !day.whole),
    );
  const heads = sentence.text.endsWith(":") && clause === sentence.clauses.at(-1);
  if (
    heads ||
    (weekAlone &&
      !heading &&
      !has(clause.terms, "also") &&
      !mentions(clause.terms, /^(please|any|anything)$/))
  )
    return "topic";
  if (clause.joint === "because") return "aside";
  const near = before && sentence.index - before.sentence.index <= 1;
  const adds =
    has(clause.terms, "also") || (clause.joint === "and" && clause === sentence.clauses[0]);
  const alternative = mentions(clause.terms, /^(alternatively|failing that|\?)$/);
  if (near && !alternative && (adds || has(clause.head, "amend"))) return before.stance;
  if (heading) return heading;
  // A lone day among words that we cannot read may be the day of anything.
  const lone =
    !clause.terms.some((term) => term.kind === "hours") &&
    !has(clause.terms, "only") &&
    !mentions(clause.terms, /^(please|\?)$/);
  const next = sentence.clauses[sentence.clauses.indexOf(clause) + 1];
  if (
    lone &&
    next &&
    next.stance !== "offer" &&
    next.stance !== "aside" &&
    next.joint === "comma" &&
    next.head.some(isStrange)
  )
    return "unclear";
  if (before?.sentence !== sentence) return "bare";
  if (
    clause.joint === "but" &&
    before.stance === "offer" &&
    !has(clause.head, "only") &&
    clause.head.some((term) => term.kind === "days") &&
    !clause.terms.some((term) => term.kind === "hours")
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
    const narrows =
      !isNegative(stance) &&
      !has(head, "you", ...POSITIVE) &&
      !head.some((term) => term.kind === "days");
    if (joint === "if" && narrows) return "offer";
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
  const clause = sentence.clauses.findLast(
    (c) => c.stance !== "bare" && (c.joint !== "open" || c.stance !== "unclear"),
  );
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
