import { isCue, isDays, isHours, isTime, isWeek, type Term } from "../grammar/terms";
import { isListing, isLoose, type Joint } from "../lexicon/joints";
import { has, isStrange, mentions, POSITIVE, VERDICTS, wordsOf } from "../meaning/wording";

export interface Segment {
  joint: Joint | null;
  terms: Term[];
}

export function jointTerm(joint: Joint | null): Term {
  return { kind: "joint", joint: joint ?? "comma", text: "" };
}

function stronger(first: Joint | null, second: Joint): Joint {
  if (!first || first === "comma" || first === "close" || first === "colon") return second;
  return isLoose(second) ? first : second;
}

/** The "but" of "any day but Friday". */
function meansExcept(terms: readonly Term[], at: number): boolean {
  // "All open but for 10 to 12".
  if (terms[at]?.text === "but" && terms[at + 1]?.text === "for" && isHours(terms[at + 2]))
    return true;
  return (
    terms[at]?.text === "but" &&
    /^(any|every|all)|week$/.test(terms[at - 1]?.text ?? "") &&
    isTime(terms[at + 1]) &&
    (!isCue(terms[at + 2], ...VERDICTS, "plain", "only") ||
      /^is (would|works|is)$/.test(wordsOf(terms.slice(at + 2, at + 4))))
  );
}

function splitAtJoints(terms: readonly Term[]): Segment[] {
  let current: Segment = { joint: null, terms: [] };
  const segments = [current];
  terms.forEach((term, index) => {
    if (term.kind !== "joint") return void current.terms.push(term);
    const joint = meansExcept(terms, index) ? "except" : term.joint;
    if (current.terms.length === 0) current.joint = stronger(current.joint, joint);
    else segments.push((current = { joint, terms: [] }));
  });
  return segments.filter((segment) => segment.terms.length > 0);
}

function isVerdict(term: Term | undefined): boolean {
  return isCue(term, ...VERDICTS, "past", "has");
}

/** Whether a new thought begins with `rest`, after the words in `said`. */
function isSeam({ joint, terms: said }: Segment, rest: readonly Term[]): boolean {
  const [term, ...after] = rest;
  const [timeAt, verdictAt] = [said.findIndex(isTime), said.findIndex(isVerdict)];
  if (!term) return false;
  // "If that doesn't suit I could do Friday".
  if (timeAt < 0)
    return joint === "if" && isCue(said.at(-1), "good") && /^(i|we)\b/.test(term.text);
  if (isCue(term, "amend", "retract", "actually") && after.some(isTime)) return true;
  if (verdictAt < 0)
    return joint === "except" && isTime(said.at(-1)) && /^(i|we)\b/.test(term.text);

  const previous = said.at(-1);
  const timeFirst = timeAt < verdictAt;
  // "Ignore my Monday offer".
  if (
    mentions(said, /^my$/) &&
    /^(offer|proposal|suggestion|option)s?$/.test(rest.at(-1)?.text ?? "")
  )
    return false;
  if (isCue(term, "otherwise")) return true;
  if (/^(i|we)\b/.test(term.text) && !/^(that|time|day|slot|one|thing)$/.test(previous?.text ?? ""))
    return true;
  // "I have the morning free on Tuesday".
  const completesHave =
    isCue(said[verdictAt], "has") && /^(free|open|clear|available|spare)$/.test(term.text);
  if (completesHave && !said.some(isStrange)) return false;
  if (isVerdict(term))
    return (
      (!timeFirst || isCue(term, "not")) && after.some(isTime) && isTime(previous) !== timeFirst
    );
  if (!isDays(term) || !after.some(isVerdict)) return false;
  // "I keep 1 to 3 clear every day for calls".
  if (!said.some(isDays) && after[0]?.text === "for") return false;
  if (previous?.text === "on" && !said.some(isDays)) return false;
  if (timeFirst) return true;
  const verdict = after.slice(0, 5).findIndex(isVerdict);
  const lastOfRun = verdict >= 0 && !after.slice(0, verdict).some(isDays);
  return lastOfRun && after.findLastIndex(isTime) < after.findLastIndex(isVerdict) && !isWeek(term);
}

/** Finds the seams in "monday no tuesday yes" and "cant do monday i can do tuesday". */
function splitRunOn(segment: Segment): Segment[] {
  const { joint, terms } = segment;
  if (!terms.some(isTime)) return [segment];
  let current: Segment = { joint, terms: [] };
  const segments = [current];
  terms.forEach((term, index) => {
    if (isSeam(current, terms.slice(index))) segments.push((current = { joint: "so", terms: [] }));
    current.terms.push(term);
  });
  return segments;
}

/** "I don't think Tuesday or Wednesday works" is one thought, whose start governs its end. */
function governs({ joint, terms }: Segment, next: Segment): boolean {
  if (!isTime(terms.at(-1)) || !isTime(next.terms[0])) return false;
  const holds =
    isCue(terms.at(-2), "has") &&
    !has(terms, ...VERDICTS) &&
    !mentions(next.terms, /^(is|are|works|would)$/);
  if (holds && isListing(next.joint)) return true;
  if (has(terms, ...POSITIVE, "blocked", "crowded", "engaged", "attend", "has")) return false;
  const doubts = has(terms, "hedge") || mentions(terms, /^(think|thought|said)$/);
  if (next.joint === "comma") return doubts && !has(next.terms, ...VERDICTS);
  return (
    isListing(next.joint) && (doubts || has(terms, "not", "past", "someoneElse") || joint === "if")
  );
}

/** Cuts a sentence into the smallest parts that can each hold a verdict. */
export function segmentsOf(terms: readonly Term[]): Segment[] {
  const segments: Segment[] = [];
  for (const segment of splitAtJoints(terms).flatMap(splitRunOn)) {
    const last = segments.at(-1);
    if (last && governs(last, segment)) last.terms.push(jointTerm(segment.joint), ...segment.terms);
    else segments.push(segment);
  }
  return segments;
}
