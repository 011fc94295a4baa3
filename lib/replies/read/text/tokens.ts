import { isKnownWord } from "../grammar/phrases";
import { inLonghand } from "./shorthand";
import { expand, repair } from "./spelling";

export interface Token {
  /** Lower case, spelt out and repaired. */
  text: string;
  capitalized: boolean;
}

/** Where several fit, the first wins. */
const SHAPES = {
  isoDate: /\d{4}-\d\d-\d\d/u,
  phoneNumber: /\+\d[\d ()-]{7,18}\d|\(?\d{3}\)?[ -]\d{3}-\d{4}|\d{3}-\d{4}(?!\d)/u,
  numericDate: /\d\d?[./-]\d\d?[./-]\d{4}|\d\d?\/\d\d?(?:\/\d\d)?(?!\d|:\d| ?[ap]m)/u,
  slashedDateBeforeMeridiem: /\d\d?\/(?:1[3-9]|[23]\d)(?= ?[ap]m)/u,
  dottedDate: /\d\d?\.(?:0?[1-9]|1[0-2])\.(?=,| \S)/u,
  clockTime: /\d\d?[:.h]\d\d(?!\d)/u,
  ordinal: /\d\d?(?:st|nd|rd|th)\b/u,
  number: /[$€£]?\d+(?:[.,]\d{3})*(?:\.\d(?!\d))?%?/u,
  abbreviation: /[ap]\.m\b\.?|i\.e\.|e\.g\.|\b(?:n\/a|w\/c|b\/w|b4)\b/u,
  word: /\p{L}+(?:'\p{L}+)?/u,
  mark: /\.{2,}|[-,;:()/&+?@#=|]|[👍✅✔✓👌○◯❌✗✘×👎🚫]/u,
};
const TOKEN = new RegExp(
  Object.values(SHAPES)
    .map(({ source }) => source)
    .join("|"),
  "giu",
);
const SYMBOLS: Record<string, string> = {
  "&": "and",
  "@": "at",
  "=": ":",
  "|": ",",
  "b/w": "between",
};

function spell(written: string): readonly string[] {
  if (/^[ap]\.m/.test(written)) return [`${written[0]}m`];
  if (written.startsWith("..")) return [";"];
  if (/[👍✅✔✓👌○◯]/u.test(written)) return ["ok"];
  if (/[❌✗✘×👎🚫]/u.test(written)) return ["unavailable"];
  if (Object.hasOwn(SYMBOLS, written)) return [SYMBOLS[written] ?? written];
  return expand(written).flatMap((word) =>
    isKnownWord(word) ? word : expand(repair(word, isKnownWord)),
  );
}

export function tokenize(sentence: string): Token[] {
  const text = inLonghand(sentence);
  const shouted = text === text.toUpperCase();
  const tokens = (text.match(TOKEN) ?? []).flatMap((written, index) => {
    const capitalized = index > 0 && !shouted && /^\p{Lu}\p{Ll}/u.test(written);
    return spell(written.toLowerCase()).map((word) => ({ text: word, capitalized }));
  });
  return tokens.filter(({ text }, index) => text !== "got" || tokens[index - 1]?.text !== "have");
}

/** Drops the name from an opening such as "Nate - Tuesday at 2". */
export function withoutVocative(tokens: Token[]): Token[] {
  const [name = "", mark = ""] = tokens.map(({ text }) => text);
  return /^\p{L}+$/u.test(name) && !isKnownWord(name) && /^[,-]$/.test(mark)
    ? tokens.slice(2)
    : tokens;
}
