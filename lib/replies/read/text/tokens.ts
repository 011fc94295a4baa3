import { isKnownWord } from "../grammar/phrases";
import { expand, repair } from "./spelling";

export interface Token {
  /** Lower case, spelt out and repaired. */
  text: string;
  capitalized: boolean;
}

const TOKEN = new RegExp(
  [
    "\\d{4}-\\d\\d-\\d\\d",
    "\\+\\d[\\d ()-]{7,18}\\d|\\(?\\d{3}\\)?[ -]\\d{3}-\\d{4}|\\d{3}-\\d{4}(?!\\d)",
    "\\d\\d?[./-]\\d\\d?[./-]\\d{4}|\\d\\d?/\\d\\d?(?:/\\d\\d)?(?!\\d|:\\d| ?[ap]m)",
    "\\d\\d?/(?:1[3-9]|[23]\\d)(?= ?[ap]m)",
    "\\d\\d?\\.(?:0?[1-9]|1[0-2])\\.(?=,| \\S)",
    "\\d\\d?[:.h]\\d\\d(?!\\d)",
    "\\d\\d?(?:st|nd|rd|th)\\b",
    "[$€£]?\\d+(?:[.,]\\d{3})*(?:\\.\\d(?!\\d))?%?",
    "[ap]\\.m\\b\\.?|i\\.e\\.|e\\.g\\.|\\b(?:n/a|w/c|b/w|b4)\\b",
    "\\p{L}+(?:'\\p{L}+)?",
    "\\.{2,}|[-,;:()/&+?@#=|]|[👍✅✔✓👌○◯❌✗✘×👎🚫]",
  ].join("|"),
  "giu",
);
const SYMBOLS: Record<string, string> = {
  "&": "and",
  "@": "at",
  "=": ":",
  "|": ",",
  "b/w": "between",
};

const STARRED_CORRECTION = /^\*(\w[\w :-]{0,15})\.?$/;
const INITIALS = /\b(?:MWF|TTh|(?:Th|Tu|[MTWF])(?:[/-](?:Th|Tu|[MTWF]))+)\b/g;
const DAY_BY_INITIAL: Record<string, string> = {
  M: "mon",
  T: "tue",
  Tu: "tue",
  W: "wed",
  Th: "thu",
  F: "fri",
  Mo: "mon",
  We: "wed",
  Fr: "fri",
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
  const text = sentence
    .split(" ")
    .map((word) => (/:\/\/|^www\.|\w@\w+[.-]\w/.test(word) ? "link" : word))
    .join(" ")
    .replace(
      /(\p{L})-(?=\p{L})(?!(mon|tue|wed|thu|fri|sat|sun|noon|midday|march))/giu,
      joinCompound,
    )
    .replace(/\b(20\d\d)\.(\d\d)\.(\d\d)\b\.?/g, "$1-$2-$3")
    .replace(/^(Mo|Tu|We|Th|Fr)\b(?=[.:]? ?\d)/, (day) => DAY_BY_INITIAL[day] ?? day)
    .replace(/(?<=[\dm] |[:|-] ?)[YN]\.?$/, (mark) => (mark.startsWith("Y") ? "yes" : "no"))
    .replace(/[-:] ?\?+$/, ": maybe")
    .replace(/^\[[xX]\]/, "yes:")
    .replace(/^\[ ?\]/, "no:")
    .replace(/\bw\/(?= )/gi, "with")
    .replace(
      /\b((?:mon|tues|wednes|thurs|fri)day) (?:aside|excepted|being the (?:only )?exception)\b/gi,
      "except $1",
    )
    .replace(STARRED_CORRECTION, "i mean $1")
    .replace(/^\*(?=\w+day\b[^*]*$)/, "i mean ")
    .replace(/\bill(?= (be|take|have|go|send|do|make|need|check|let|get)\b)/gi, "i'll")
    .replace(/\bi m\b/gi, "i am")
    .replace(INITIALS, (days) => days.replace(/Th|Tu|[MTWF]/g, (day) => ` ${DAY_BY_INITIAL[day]} `))
    .replace(/(?<=\d)-(?=hour|hr|min|day|week|month|year|page|person)/gi, " ")
    .replace(/[:;]-?[)(D](?!\w)|[\u{1F600}-\u{1F64F}\u{1F910}-\u{1F97F}]/gu, " ; ");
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

/** A hyphen inside a compound is a space, but "noon-two" and "ten-twelve" are ranges. */
function joinCompound(match: string, letter: string, _: string, at: number, text: string): string {
  const before = text.slice(Math.max(0, at - 6), at + 1);
  const isRange = /\b(noon|two|three|four|nine|ten|eleven|twelve)$/i.test(before);
  return isRange && !/^(thirty|fif|forty|ish|hour|min|day|week)/.test(text.slice(at + 2, at + 8))
    ? match
    : `${letter} `;
}
