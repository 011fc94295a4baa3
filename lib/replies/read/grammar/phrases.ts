export interface Match<Value> {
  value: Value;
  end: number;
}

const vocabulary = new Set<string>();

/** Whether any phrase of the grammar uses this word. */
export function isKnownWord(word: string): boolean {
  return vocabulary.has(word);
}

/**
 * Every word sequence of a pattern, in which `a|b` is a choice, `a?` is optional and `a_b` is two
 * words.
 */
function spellOut(pattern: string): string[][] {
  return pattern.split(" ").reduce<string[][]>(
    (heads, slot) => {
      const optional = slot.length > 1 && slot.endsWith("?");
      const choices = (optional ? slot.slice(0, -1) : slot).split("|").map((c) => c.split("_"));
      const longer = heads.flatMap((head) => choices.map((choice) => [...head, ...choice]));
      return optional ? [...heads, ...longer] : longer;
    },
    [[]],
  );
}

/** A trie of phrases that finds the longest one at a position. */
export class Phrases<Value> {
  /** For each word, the node that it leads to from each node. A map for each node takes 20 MB. */
  private readonly edges = new Map<string, Map<number, number>>();
  /** By node, of which the root is the first. */
  private readonly values: (Value | undefined)[] = [undefined];

  /** Each entry lists patterns, separated by `; ` or a new line. An earlier entry wins a tie. */
  constructor(entries: Iterable<readonly [Value, string]>) {
    for (const [value, patterns] of entries) {
      for (const pattern of patterns.trim().split(/; |\n\s*/)) {
        for (const words of spellOut(pattern)) this.add(words, value);
      }
    }
  }

  private add(words: readonly string[], value: Value): void {
    let node = 0;
    for (const word of words) {
      vocabulary.add(word);
      const steps = this.edges.get(word) ?? new Map<number, number>();
      const child = steps.get(node) ?? this.values.push(undefined) - 1;
      this.edges.set(word, steps.set(node, child));
      node = child;
    }
    this.values[node] ??= value;
  }

  match(words: readonly string[], start: number): Match<Value> | null {
    let longest: Match<Value> | null = null;
    let node: number | undefined = 0;
    for (let at = start; (node = this.edges.get(words[at] ?? "")?.get(node)); at++) {
      const value = this.values[node];
      if (value !== undefined) longest = { value, end: at + 1 };
    }
    return longest;
  }
}

export function anyOf(patterns: string): Phrases<true> {
  return new Phrases([[true, patterns]]);
}

export function named<Name extends string>(table: Record<Name, string>): Phrases<Name> {
  return new Phrases(Object.entries(table) as [Name, string][]);
}

/** Gives each pattern its position in the list, counted from 1. */
export function numbered(patterns: string): Phrases<number> {
  return new Phrases(patterns.split(/;\s+/).map((pattern, index) => [index + 1, pattern]));
}
