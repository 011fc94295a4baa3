import { isTime, type Term } from "../grammar/terms";
import type { Joint } from "../lexicon/joints";
import type { Stance } from "./stance";

export interface Clause {
  /** What joins it to the clause before. */
  joint: Joint | null;
  /** The words that carry the verdict. */
  head: Term[];
  /** The head with the bare times that share its verdict, and the joints between them. */
  terms: Term[];
  stance: Stance;
}

export function isTimed(clause: Clause): boolean {
  return clause.terms.some(isTime);
}
