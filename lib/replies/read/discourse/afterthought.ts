import { isCue, type Term } from "../grammar/terms";
import { type Clause, isTimed } from "../meaning/clause";
import { isNegative, isOffer } from "../meaning/stance";
import type { ParsedSentence } from "../meaning/statement";
import { has, isFirstPerson, isStrange, mentions, POSITIVE, wordsOf } from "../meaning/wording";
import { REMOTELY } from "./remarks";
import { restate, type Thread } from "./thread";

const TURN =
  /^(only|was|edit|update|that said|having said that|mind you|(hm+ , )?on reflection|(just )?(kidding|joking))( |$)/;
/** These open small talk as often as a change of mind. */
const SIGH = /^(unfortunately|sadly|alas|actually|hm+|ah|oh|ugh|argh|damn|well ,|ps|p s)( |$)/;
const VERB = /s$|^(are|will|would|could|can)$/;
/** An "it" or a "that" which stands for nothing, or for what is over. */
const EMPTY_POINTER =
  /\b(it|that|this) ((is|has) been|was|is (a|an|my|our|so|such|not more|the only|\w+ing))\b|\w that (i|we|the|my)\b/;
/** What the offer is good for: "that gives me time to prepare". */
const BENEFIT = /^(that|this|it) (way|(will |would |should )?(give|leave|let|allow|help)s?)\b/;

function termsIn({ clauses }: ParsedSentence): Term[] {
  return clauses.flatMap((clause) => clause.terms);
}

function namesDay(term: Term): boolean {
  return term.kind === "days" && term.days.some(({ type }) => type !== "same" && type !== "vague");
}

function namesConflict(terms: readonly Term[]): boolean {
  const engaged = has(terms, "engaged") && !has(terms, "past");
  return engaged || has(terms, "blocked", "crowded") || mentions(terms, /\bbooked\b/);
}

/** Whether the sentence opens with a pronoun that can only stand for the offer. */
function pointsBack({ clauses }: ParsedSentence): boolean {
  const head = clauses.find((c) => c.head.some((term) => !isCue(term, "glue")))?.head ?? [];
  const at = head.findIndex(({ text }) => /^(it|that|this|those)$/.test(text));
  const [pointer, next] = [head[at]?.text, head[at + 1]];
  if (!pointer || EMPTY_POINTER.test(wordsOf(head))) return false;
  // "I'd hate to miss it" is about the meeting, and "this project" has its own noun.
  if (pointer !== "that" && /^i\b/.test(head[0]?.text ?? "")) return false;
  return pointer === "it" || !next || isCue(next, "glue") || VERB.test(next.text);
}

/** An engagement with no time could lie anywhere in a day that was offered whole. */
function isUnplacedEngagement(clause: Clause): boolean {
  const { head, stance, joint } = clause;
  if (!isNegative(stance) || isTimed(clause) || joint === "if" || joint === "because") return false;
  const own = isFirstPerson(head) && has(head, "engaged", "blocked");
  return has(head, "has") && (own || mentions(head, /^(there|somewhere)$/));
}

function bearsOnOffer({ sentence, last, distance }: Thread): boolean {
  const { clauses, words } = sentence;
  const terms = termsIn(sentence);
  const sighs = SIGH.test(words) || has(clauses[0]?.head ?? [], "amend");
  if (namesConflict(terms) && (sighs || terms.at(-1)?.text === "then")) return true;
  if (distance > 1) return false;
  if (last.every(({ hours }) => !hours.length) && clauses.some(isUnplacedEngagement)) return true;
  const turns =
    clauses[0]?.joint === "but" || TURN.test(words) || (sighs && mentions(terms, /^was$/));
  return turns || pointsBack(sentence);
}

/** "Monday is fine, no wait, that's the drill" announces a correction and names no other time. */
function breaksOff({ clauses }: ParsedSentence): boolean {
  const rest = clauses.slice(clauses.findLastIndex(isTimed) + 1);
  return rest.some(({ head }) => has(head, "amend"));
}

/** Good manners, logistics and plain approval leave an offer as it stands. */
function isHarmless(sentence: ParsedSentence): boolean {
  const { clauses, text, words } = sentence;
  const terms = termsIn(sentence);
  if (/[?:]$/.test(text) || REMOTELY.test(words) || clauses[0]?.joint === "if") return true;
  if (has(terms, "you", "chat", "otherwise") || BENEFIT.test(wordsOf(terms))) return true;
  const approves = has(terms, ...POSITIVE) && !has(terms, "not", "engaged", "past");
  const unread = terms.some(isStrange) || has(terms, "past") || namesConflict(terms);
  return !unread || (approves && clauses[0]?.joint !== "but");
}

/**
 * A later sentence that turns against an offer, or speaks of it, may take it back in words that we
 * lack. Unless we can tell that it is harmless, the offer becomes a question.
 */
export function readAfterthought(thread: Thread): void {
  const { sentence, statements, last, distance } = thread;
  if (distance === 0 && breaksOff(sentence)) restate(last, isOffer, "hedged");
  if (distance === 0 || termsIn(sentence).some(namesDay)) return;
  if (!bearsOnOffer(thread) || isHarmless(sentence)) return;
  const meant = statements.filter((statement) => statement.sentence === last[0]?.sentence);
  restate(meant, isOffer, "hedged");
}
