import { isCue, isTime, type Term } from "../grammar/terms";
import type { Joint } from "../lexicon/cues";
import { type Stance, stanceOf } from "./stance";
import { has, mentions, POSITIVE, VERDICTS } from "./wording";

export interface Clause {
  /** What joins it to the clause before. */
  joint: Joint | null;
  /** The words that carry the verdict. */
  head: Term[];
  /** The head with the bare times that share its verdict, and the joints between them. */
  terms: Term[];
  stance: Stance;
}

interface Segment {
  joint: Joint | null;
  terms: Term[];
}

const LOOSE: readonly (Joint | null)[] = [
  "comma",
  "colon",
  "open",
  "close",
  "and",
  "or",
  "restated",
];
const LISTING: readonly (Joint | null)[] = ["and", "or"];

export function isTimed(clause: Clause): boolean {
  return clause.terms.some(isTime);
}

function stronger(first: Joint | null, second: Joint): Joint {
  if (!first || first === "comma" || first === "close" || first === "colon") return second;
  return LOOSE.includes(second) ? first : second;
}

function splitAtJoints(terms: readonly Term[]): Segment[] {
  let current: Segment = { joint: null, terms: [] };
  const segments = [current];
  terms.forEach((term, index) => {
    if (term.kind !== "joint") return void current.terms.push(term);
    const afterAny =
      /^(any|every|all)/.test(terms[index - 1]?.text ?? "") ||
      terms[index - 1]?.text.endsWith("week");
    const joint =
      term.text === "but" &&
      afterAny &&
      isTime(terms[index + 1]) &&
      !isCue(terms[index + 2], ...VERDICTS, "plain", "only")
        ? "except"
        : term.joint;
    if (current.terms.length === 0) current.joint = stronger(current.joint, joint);
    else segments.push((current = { joint, terms: [] }));
  });
  return segments.filter((segment) => segment.terms.length > 0);
}

/** Finds the seams in "monday no tuesday yes" and "cant do monday i can do tuesday". */
function splitRunOn({ joint, terms }: Segment): Segment[] {
  const isVerdict = (term: Term | undefined): boolean => isCue(term, ...VERDICTS, "past", "has");
  const lastVerdict = terms.findLastIndex(isVerdict);
  const lastTime = terms.findLastIndex(isTime);
  let current: Segment = { joint, terms: [] };
  const segments = [current];
  let [verdictAt, timeAt] = [-1, -1];
  terms.forEach((term, index) => {
    const complete = verdictAt >= 0 && timeAt >= 0;
    const previous = terms[index - 1];
    const subject =
      /^(i|we)\b/.test(term.text) && !/^(that|time|day|slot|one)$/.test(previous?.text ?? "");
    const nextVerdict = terms.slice(index, index + 6).findIndex(isVerdict) + index;
    const timeFirst = timeAt < verdictAt;
    const lastOfRun = !terms.slice(index + 1, nextVerdict).some((t) => t.kind === "days");
    const dayOpens =
      term.kind === "days" &&
      index < lastVerdict &&
      (timeFirst || (lastOfRun && lastTime < lastVerdict && nextVerdict > index && !isWeek(term)));
    const verdictOpens =
      isVerdict(term) &&
      (!timeFirst || isCue(term, "not")) &&
      index < lastTime &&
      isTime(previous) === !timeFirst;
    const corrects = isCue(term, "amend", "retract", "actually") && timeAt >= 0 && index < lastTime;
    if (
      corrects ||
      (complete && (subject || dayOpens || verdictOpens || isCue(term, "otherwise")))
    ) {
      segments.push((current = { joint: "so", terms: [] }));
      [verdictAt, timeAt] = [-1, -1];
    }
    if (verdictAt < 0 && isVerdict(term)) verdictAt = index;
    if (timeAt < 0 && isTime(term)) timeAt = index;
    current.terms.push(term);
  });
  return segments;
}

/** Keeps "I don't think Tuesday or Wednesday works" whole, so that its start governs its end. */
function joinSubjects(segments: readonly Segment[]): Segment[] {
  const joined: Segment[] = [];
  for (const segment of segments) {
    const last = joined.at(-1);
    const adjoins = last && isTime(last.terms.at(-1)) && isTime(segment.terms[0]);
    const unfinished =
      adjoins && !has(last.terms, ...POSITIVE, "blocked", "crowded", "engaged", "attend", "has");
    const doubts =
      unfinished && (has(last.terms, "hedge") || mentions(last.terms, /^(think|thought|said)$/));
    const holds = adjoins && isCue(last.terms.at(-2), "has") && !has(last.terms, ...VERDICTS) && !mentions(segment.terms, /^(is|are|works|would)$/);
 const governs = holds || (unfinished && (doubts || has(last.terms, "not", "past", "someoneElse") || last.joint === "if"));
    if (
      last &&
      ((governs && LISTING.includes(segment.joint)) ||
        (doubts &&
          segment.joint === "comma" &&
          !segment.terms.some((term) => isCue(term, ...VERDICTS))))
    ) {
      last.terms.push(jointTerm(segment.joint), ...segment.terms);
    } else joined.push(segment);
  }
  return joined;
}

/** The last item of a list may trail off: "or Thursday 10-12 over coffee". */
function continuesList({ joint, terms }: Segment): boolean {
  const next = terms.find((term) => !isTime(term) && term.kind !== "zone");
  const trails =
    /^(for|over|via|by|from)$/.test(next?.text ?? "") && !has(terms, ...VERDICTS, "has", "pending");
  return (
    LISTING.includes(joint) && isTime(terms[0]) && trails && !mentions(terms, /^(i|is|are|we)\b/)
  );
}

function ownStance(segment: Segment): Stance {
  if (segment.joint === "than") return "aside";
  return continuesList(segment) ? "bare" : stanceOf(segment.terms);
}

function isWeek(term: Term): boolean {
  return term.kind === "days" && term.days[0]?.type === "week";
}

function isBareTime(clause: Clause | undefined): boolean {
  return (
    clause?.stance === "bare" && clause.terms.some((term) => isTime(term) || term.kind === "zone")
  );
}

function jointTerm(joint: Joint | null): Term {
  return { kind: "joint", joint: joint ?? "comma", text: "" };
}

/** Whether the verdict comes after the time, as in "Monday is out". */
function endsInVerdict({ head }: Clause): boolean {
  const time = head.findLastIndex(isTime);
  return time >= 0 && time < head.findLastIndex((term) => isCue(term, ...VERDICTS));
}

function startsWithTime({ head }: Clause): boolean {
  return isTime(head.find((term) => !isCue(term, "glue", "only")));
}

function takesFollowing(clause: Clause, bare: Clause): boolean {
  if (!LOOSE.includes(bare.joint) || has(bare.head, "actually", "amend")) return false;
  if (!clause.terms.some(isTime)) {
    if (clause.stance === "bare" || clause.stance === "topic") return false;
    const label =
      clause.head.length <= 2 &&
      clause.stance !== "aside" &&
      !mentions(clause.head, /^(no|thanks)$/);
    return bare.joint === "colon" ? clause.stance !== "aside" : label;
  }
  const ownDay = bare.head.some((term) => term.kind === "days") && bare.joint === "comma";
  if (clause.stance === "offer" && ownDay && endsInVerdict(clause))
    return !clause.terms.some((term) => term.kind === "days");
  if (clause.stance === "bare" || clause.stance === "offer") return true;
  const hasDay = bare.head.some((term) => term.kind === "days");
  const proposes = mentions(bare.head, /^(\?|please|then)$/) || has(bare.head, "only");
  if (proposes && !LISTING.includes(bare.joint)) return false;
  const ownHours = bare.head.some((term) => term.kind === "hours");
  return !(
    endsInVerdict(clause) &&
    hasDay &&
    ownHours &&
    bare.joint === "comma" &&
    !has(bare.head, "also")
  );
}

function takesPreceding(clause: Clause, run: Clause): boolean {
  if (!LOOSE.includes(clause.joint) || clause.stance === "bare") return false;
  if (has(clause.head, "amend", "retract", "actually")) return false;
  const lacksDay = !clause.head.some((term) => term.kind === "days");
  if (!clause.terms.some(isTime)) {
    if (clause.stance === "aside" || clause.stance === "topic") return false;
    const isLabel = clause.head.length <= 3 && /^(colon|open)$/.test(clause.joint ?? "");
    return clause.stance !== "unclear" || isLabel;
  }
  const onlyDays = !run.terms.some((term) => term.kind === "hours");
  const excepts = has(clause.head.slice(0, 2), "not") || mentions(run.terms, /^please$/);
  if (lacksDay) return onlyDays && (clause.stance === "offer" || !excepts);
  return (
    startsWithTime(clause) &&
    (LISTING.includes(clause.joint) ||
      clause.stance === "offer" ||
      (onlyDays && clause.joint === "comma"))
  );
}

/** Whether bare times between two verdicts belong to the second: "I can do Mon, Tue and Wed are out". */
function leansForward(parts: readonly Clause[], index: number, previous: Clause): boolean {
  const bare = parts[index];
  if (!bare?.head.some((term) => term.kind === "days")) return false;
  let end = index + 1;
  while (isBareTime(parts[end]) && LOOSE.includes(parts[end]?.joint ?? null)) end++;
  const next = parts[end];
  if (!next || next.stance === "bare" || !LOOSE.includes(next.joint)) return false;
  if (!next.terms.some(isTime)) {
    const labelled =
      /^(colon|open)$/.test(next.joint ?? "") &&
      next.head.length <= 2 &&
      has(next.head, ...VERDICTS);
    return (
      labelled && !(previous.stance === "bare" && !previous.terms.some((term) => term.kind === "hours")) && end === index + 1 && previous.stance !== "busy" && !LISTING.includes(bare.joint)
    );
  }
  if (!startsWithTime(next) || !LISTING.includes(next.joint)) return false;
  if (bare.joint === "colon" && previous.terms.some(isTime)) return true;
  return endsInVerdict(previous) || !LISTING.includes(bare.joint)
    ? previous.stance !== "bare" &&
        (endsInVerdict(previous) || mentions(next.head, /^(are|both|work)$/))
    : false;
}

/** Splits a sentence into clauses, and gives each bare time to the verdict that governs it. */
export function clausesOf(terms: readonly Term[]): Clause[] {
  const parts = joinSubjects(splitAtJoints(terms).flatMap(splitRunOn)).map((segment): Clause => ({
    ...segment,
    head: segment.terms,
    terms: [...segment.terms],
    stance: ownStance(segment),
  }));
  const clauses: Clause[] = [];
  parts.forEach((part, index) => {
    const previous = clauses.at(-1);
    if (
      previous &&
      isBareTime(part) &&
      takesFollowing(previous, part) &&
      !leansForward(parts, index, previous)
    ) {
      previous.terms.push(jointTerm(part.joint), ...part.terms);
    } else if (
      previous &&
      isBareTime(previous) &&
      previous.joint !== "except" &&
      takesPreceding(part, previous)
    ) {
      previous.terms.push(jointTerm(part.joint), ...part.terms);
      Object.assign(previous, { head: part.head, stance: part.stance });
    } else clauses.push(part);
  });
  return clauses;
}
