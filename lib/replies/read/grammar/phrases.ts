interface Node<Value> {
  next: Map<string, Node<Value>>;
  value?: Value;
}

export interface Match<Value> {
  value: Value;
  end: number;
}

const vocabulary = new Set<string>();

/** Whether any phrase of the grammar uses this word. */
export function isKnownWord(word: string): boolean {
  return vocabulary.has(word);
}

/** Every word sequence of a pattern, in which `a|b` is a choice, `a?` is optional and `a_b` is two words. */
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
  private readonly root: Node<Value> = { next: new Map() };

  /** Each entry lists patterns, separated by `; ` or a new line. An earlier entry wins a tie. */
  constructor(entries: Iterable<readonly [Value, string]>) {
    for (const [value, patterns] of entries) {
      for (const pattern of patterns.trim().split(/; |\n\s*/)) {
        for (const words of spellOut(pattern)) this.add(words, value);
      }
    }
  }

  private add(words: readonly string[], value: Value): void {
    let node = this.root;
    for (const word of words) {
      vocabulary.add(word);
      const child = node.next.get(word) ?? { next: new Map() };
      node.next.set(word, child);
      node = child;
    }
    node.value ??= value;
  }

  match(words: readonly string[], start: number): Match<Value> | null {
    let longest: Match<Value> | null = null;
    let node: Node<Value> | undefined = this.root;
    for (let at = start; (node = node.next.get(words[at] ?? "")); at++) {
      if (node.value !== undefined) longest = { value: node.value, end: at + 1 };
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
