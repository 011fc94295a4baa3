import { isCue, isTime } from "../grammar/terms";
import { type Clause, isTimed } from "../meaning/clause";
import { isRealCondition } from "./remarks";
import { isNegative, type Stance } from "../meaning/stance";
import {
  clauseBefore,
  clausesAfter,
  type ParsedSentence,
  type Statement,
} from "../meaning/statement";
import {
  has,
  isFirstPerson,
  isName,
  isStrange,
  mentions,
  POSITIVE,
  wordsOf,
} from "../meaning/wording";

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
  previous: ParsedSentence | undefined;
  /** The last statement that was no aside. */
  before: Statement | undefined;
  /** The stance of the line that introduces this list. */
  heading: Stance | null;
}

/** In "I teach a full load (Monday 9-12)", the bare time is that of the engagement. */
function explainedStance(clause: Clause, sentence: ParsedSentence): Stance | null {
  const lead = clauseBefore(clause, sentence);
  const proposes =
    mentions(clause.terms, /^(\?|please|then|say)/) || has(clause.terms, "only", "actually");
  if (!lead || proposes || !/^(open|comma|colon)$/.test(clause.joint ?? "")) return null;
  if (isTimed(lead) && clause.joint !== "open") return null;
  if (lead.stance === "crowded" && has(lead.head, "engaged", "has")) return "crowded";
  const unread =
    lead.stance === "unclear" &&
    lead.head.filter((term) => isStrange(term) && !isName(term)).length > 0;
  const event = clause.joint === "open" || mentions(lead.head, /^(my|our)$/);
  if (lead.stance === "aside" && clause.joint === "open") return "aside";
  return unread && event && lead.head.length > 2 && !has(lead.head, ...POSITIVE) ? "unclear" : null;
}

/** "Then I'm away. Wednesday to Friday." */
function continuesAbsence(clause: Clause, { sentence, previous }: Surroundings): boolean {
  const lead = previous?.line === sentence.line ? previous.clauses.at(-1) : undefined;
  const fragment =
    sentence.clauses.length === 1 &&
    !clause.joint &&
    clause.terms.every((term) => !isCue(term, "glue", "only", "actually"));
  return (
    fragment &&
    !!lead &&
    !isTimed(lead) &&
    isFirstPerson(lead.head) &&
    has(lead.head, "blocked", "engaged")
  );
}

function bareStance(clause: Clause, around: Surroundings): Stance {
  const { sentence, before, heading } = around;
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
  const explained = explainedStance(clause, sentence);
  if (explained) return explained;
  if (heading) return heading;
  if (continuesAbsence(clause, around)) return "unclear";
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

/** "I'd love to say Friday, but..." offers nothing. */
function isWishful(clause: Clause, sentence: ParsedSentence): boolean {
  const turn = clausesAfter(clause, sentence).find(({ joint }) => joint === "but");
  if (!turn || clause.stance !== "offer" || has(turn.terms, "also")) return false;
  const words = wordsOf(clause.head);
  if (/\b(would (love|like)|was (hoping|thinking))\b/.test(words))
    return isTimed(turn) || turn.stance !== "offer";
  const firm = turn.stance === "offer" || (has(turn.head, "you") && !isFirstPerson(turn.head));
  return (
    /\bi would (offer|say|suggest|propose|do|take|give)\b/.test(words) &&
    !firm &&
    !has(turn.head, "hedge", "prefer")
  );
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
    if (joint === "if" && stance === "busy" && /^it is not /.test(wordsOf(head))) return "busy";
    const narrows =
      !isNegative(stance) &&
      !has(head, "you", ...POSITIVE) &&
      !head.some((term) => term.kind === "days");
    if (joint === "if" && narrows) return "offer";
    return proposes || (stance === "bare" && joint === "if") ? "offer" : "topic";
  }
  // "I can't come, whatever day you pick."
  if (
    mentions(head, /^(whatever|whichever|no matter) /) &&
    joint === "comma" &&
    clauseBefore(clause, sentence)?.stance === "busy"
  )
    return "aside";
  if (stance === "bare") return bareStance(clause, around);
  if (isWishful(clause, sentence)) return "topic";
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
