type Rewrite = (sentence: string) => string;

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

const INITIALS = /\b(?:MWF|TTh|(?:Th|Tu|[MTWF])(?:[/-](?:Th|Tu|[MTWF]))+)\b/g;
const ADDRESS = /:\/\/|^www\.|\w@\w+[.-]\w/;
const HYPHEN = /(\p{L})-(?=\p{L})(?!mon|tue|wed|thu|fri|sat|sun|noon|midday|march)/giu;
const DAY_ASIDE =
  /\b((?:mon|tues|wednes|thurs|fri)day) (?:aside|excepted|being the (?:only )?exception)\b/gi;
const SMILEY = /[:;]-?[)(D](?!\w)|[\u{1F600}-\u{1F64F}\u{1F910}-\u{1F97F}]/gu;

/** A hyphen inside a compound is a space, but "noon-two" and "ten-twelve" are ranges. */
function joinCompound(match: string, letter: string, at: number, text: string): string {
  const before = text.slice(Math.max(0, at - 6), at + 1);
  const isRange = /\b(noon|two|three|four|nine|ten|eleven|twelve)$/i.test(before);
  return isRange && !/^(thirty|fif|forty|ish|hour|min|day|week)/.test(text.slice(at + 2, at + 8))
    ? match
    : `${letter} `;
}

function swap(pattern: RegExp, replacement: string): Rewrite {
  return (text) => text.replace(pattern, replacement);
}

function spellInitials(days: string): string {
  return days.replace(/Th|Tu|[MTWF]/g, (day) => ` ${DAY_BY_INITIAL[day]} `);
}

/** Each is named by an example of what it rewrites. They apply in this order. */
const REWRITES: Record<string, Rewrite> = {
  "www.example.com": (text) =>
    text.replace(/[^ ]+/g, (word) => (ADDRESS.test(word) ? "link" : word)),
  "kick-off": (text) => text.replace(HYPHEN, joinCompound),
  "2027.03.16.": swap(/\b(20\d\d)\.(\d\d)\.(\d\d)\b\.?/g, "$1-$2-$3"),
  "We 10-12": (text) =>
    text.replace(/^(Mo|Tu|We|Th|Fr)\b(?=[.:]? ?\d)/, (day) => DAY_BY_INITIAL[day] ?? day),
  "Monday: Y": swap(/(?<=[\dm] |[:|-] ?)Y\.?$/, "yes"),
  "Monday: N": swap(/(?<=[\dm] |[:|-] ?)N\.?$/, "no"),
  "Monday: ?": swap(/[-:] ?\?+$/, ": maybe"),
  "[x] Monday": swap(/^\[[xX]\]/, "yes:"),
  "[ ] Monday": swap(/^\[ ?\]/, "no:"),
  "w/ Ann": swap(/\bw\/(?= )/gi, "with"),
  "Friday aside": swap(DAY_ASIDE, "except $1"),
  "*3pm": swap(/^\*(\w[\w :-]{0,15})\.?$/, "i mean $1"),
  "*Thursday at 3, not at 2": swap(/^\*(?=\w+day\b[^*]*$)/, "i mean "),
  "ill be there": swap(/\bill(?= (be|take|have|go|send|do|make|need|check|let|get)\b)/gi, "i'll"),
  "i m free": swap(/\bi m\b/gi, "i am"),
  "M/W/F": (text) => text.replace(INITIALS, spellInitials),
  "a 2-hour call": swap(/(?<=\d)-(?=hour|hr|min|day|week|month|year|page|person)/gi, " "),
  ":-)": swap(SMILEY, " ; "),
};

/** Puts into words what is written in marks, initials and haste. */
export function inLonghand(sentence: string): string {
  return Object.values(REWRITES).reduce((text, rewrite) => rewrite(text), sentence);
}
