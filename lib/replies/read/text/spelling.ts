import { EXPANSIONS } from "../lexicon/short-forms";

const CLITICS: Record<string, string> = {
  "n't": "not",
  "'m": "am",
  "'s": "is",
  "'re": "are",
  "'ve": "have",
  "'ll": "will",
  "'d": "would",
};

/** Spells out a contraction or a short form. */
export function expand(word: string): readonly string[] {
  const known = EXPANSIONS.get(word);
  if (known) return known;
  if (/^(d|ca|w)\w*'t$/.test(word) && !word.endsWith("n't")) return ["do", "not"];
  const clitic = /(n't|'(m|s|re|ve|ll|d))$/.exec(word)?.[0];
  return clitic ? [word.slice(0, -clitic.length), CLITICS[clitic] ?? ""] : [word];
}

// Only long words with few real neighbours are repaired: a wrong repair could invent time.
const REPAIRABLE =
  `monday tuesday wednesday thursday friday saturday sunday tomorrow morning mornings
afternoon afternoons evening available unavailable availability between except possible impossible
unfortunately probably possibly perhaps maybe definitely convenient meeting meetings unsubscribe
appointment prefer preferably perfect schedule calendar january february april august september
october november december otherwise travelling conference vacation holiday flexible tentatively
actually anything participate attend confirm suitable completely depends depending provided
assuming unless instead colleague`.split(/\s/);
const REAL_NEIGHBOURS = new Set(
  `mourning moaning moving sundry sundae expect excerpt exempt melting meaning eventing evenings
  probable perfecto vocation convenience inconvenient conform attends scheduled preferable
  eats forth cold goof fred tome defends defending deepens provides provider tired dairy trail
  barn bran coat loin lion salt tier tire diner filed sweat angel monkey fridge thirsty afterwards
  unsubscribed confidence preferred actuality complexity supper fight tide complete`.split(/\s+/),
);

/** Whether at most `budget` insertions, deletions, changes or swaps turn `a` into `b`. */
function isWithin(a: string, b: string, budget: number): boolean {
  if (Math.abs(a.length - b.length) > budget) return false;
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  if (same === a.length && same === b.length) return true;
  if (budget === 0) return false;
  const after = (skipA: number, skipB: number): boolean =>
    isWithin(a.slice(same + skipA), b.slice(same + skipB), budget - 1);
  const swapped = a[same] === b[same + 1] && a[same + 1] === b[same];
  return after(1, 1) || after(1, 0) || after(0, 1) || (swapped && after(2, 2));
}

/** The scheduling word that an unknown word is a slip for, if there is exactly one. */
function nearestKeyword(word: string): string | undefined {
  const sameStart = REPAIRABLE.filter((target) => target[0] === word[0]);
  const near = sameStart.filter((target) => isWithin(word, target, 1));
  const [first, second] = near.length
    ? near
    : sameStart.filter((target) => target.length >= 8 && isWithin(word, target, 2));
  return first && (!second || second === `${first}s`) ? first : undefined;
}

/** The words that two swapped letters, a doubled letter or a dropped one may have come from. */
function* unslipped(word: string): Generator<string> {
  for (let at = 1; at < word.length; at++) {
    const [head, letter, tail] = [word.slice(0, at), word.charAt(at), word.slice(at + 1)];
    if (tail) yield head + tail.charAt(0) + letter + tail.slice(1);
    if (head.endsWith(letter)) yield head + tail;
    for (const dropped of `aeiouhlrnt${letter}`) yield head + dropped + letter + tail;
  }
}

const KEYBOARD = "qwertyuiop asdfghjkl zxcvbnm";
const SHORT_KEYWORDS = `good fine free open clear works busy after before until from only would
  could should week next noon time long second`.split(/\s+/);

/** Whether one letter of `target` was missed or came out as the key beside it. */
function isFumbled(word: string, target: string): boolean {
  const at = [...target].findIndex((letter, index) => letter !== word[index]);
  if (at < 1) return false;
  const beside =
    Math.abs(KEYBOARD.indexOf(word.charAt(at)) - KEYBOARD.indexOf(target.charAt(at))) === 1;
  return target.slice(at + 1) === word.slice(beside && word.length === target.length ? at + 1 : at);
}

/** The word that an unknown word is most likely a slip for, or the word itself. */
export function repair(word: string, isKnown: (word: string) => boolean): string {
  if (!/^[a-z]{4,15}$/.test(word) || REAL_NEIGHBOURS.has(word)) return word;
  const short = word.length === 4;
  const slips = [...unslipped(word)].filter((slip) => !short || slip.length === 4);
  return (
    (short ? undefined : nearestKeyword(word)) ??
    slips.find((slip) => isKnown(slip) || EXPANSIONS.has(slip)) ??
    SHORT_KEYWORDS.find((target) => isFumbled(word, target)) ??
    word
  );
}
