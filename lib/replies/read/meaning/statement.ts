import type { Joint } from "../lexicon/cues";
import type { Sentence } from "../text/sentences";
import type { Clause } from "./clauses";
import type { Mention } from "./mentions";
import type { Stance } from "./stance";

export interface ParsedSentence extends Sentence {
  index: number;
  /** Its words, spelt out and joined by spaces. */
  words: string;
  clauses: Clause[];
}

/** One thing that the writer says about some time. */
export interface Statement extends Mention {
  stance: Stance;
  sentence: ParsedSentence;
  clause: Clause;
  joint: Joint | null;
  /** The statements whose days it shares, when it names none or says "that day". */
  antecedents: Statement[];
}
