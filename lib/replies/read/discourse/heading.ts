import { isCue } from "../grammar/terms";
import { isTimed } from "../meaning/clause";
import type { Stance } from "../meaning/stance";
import type { ParsedSentence } from "../meaning/statement";
import { has, isStrange, mentions, POSITIVE, wordsOf } from "../meaning/wording";

/** The stance that a line lends to the bare times listed under it, if it introduces a list. */
export function headingStance(
  sentence: ParsedSentence,
  next: ParsedSentence | undefined,
): Stance | null {
  const { text, clauses, line, listed } = sentence;
  const terms = clauses.flatMap((clause) => clause.terms);
  // "I have conflicts at these times" may mean our times or the ones that follow.
  if (
    /\b(at|on|during) these (times|slots|dates)\b/.test(wordsOf(terms)) &&
    has(terms, "blocked", "crowded", "engaged")
  )
    return "unclear";
  const announces = text.endsWith(":") || has(terms, "following");
  const standsAbove =
    next && next.line !== line && !listed && (next.listed || !/[.!?,]$/.test(text));
  if (!announces && !standsAbove) return null;

  const clause = clauses.findLast(
    ({ stance, joint }) => stance !== "bare" && (joint !== "open" || stance !== "unclear"),
  );
  if (!clause) return clauses.at(-1)?.joint === "except" ? "busy" : null;
  if (!announces && isTimed(clause)) return null;
  const { stance, head } = clause;
  if (!/^(unclear|aside|topic)$/.test(stance)) return stance;
  if (has(head, "someoneElse")) return "foreign";
  // A word that we lack, just before the yes, may be a mistyped "not".
  if (head.some((term, at) => isStrange(term) && isCue(head[at + 1], ...POSITIVE)))
    return "unclear";
  const invites = has(head, ...POSITIVE) || mentions(head, /^(times|slots|here)$/);
  return text.endsWith(":") && !invites && head.some(isStrange) ? "unclear" : "offer";
}
