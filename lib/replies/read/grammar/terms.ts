import { type Cue, CUE_PHRASES } from "../lexicon/cues";
import { type Joint, JOINT_PHRASES } from "../lexicon/joints";
import type { Token } from "../text/tokens";
import type { ReplyContext } from "../types";
import { UNITS } from "./clock";
import { Cursor } from "./cursor";
import { type Day, DAY_RULES } from "./days";
import { type Hours, hours, morning } from "./hours";
import { isOwnLabel, option, optionNumber } from "./options";
import { anyOf } from "./phrases";
import { zone, type ZoneName } from "./zones";

type Meaning =
  | { kind: "days"; days: Day[] }
  | { kind: "hours"; hours: Hours }
  | { kind: "zone"; zone: ZoneName }
  | { kind: "cue"; cue: Cue }
  | { kind: "joint"; joint: Joint }
  | { kind: "unknown"; name: boolean };

export type Term = Meaning & { text: string };
type Rule = (cursor: Cursor, previous: Term | undefined) => Meaning | null;

const GREETING = anyOf(
  "good morning|afternoon|evening|day; morning|afternoon|evening all|everyone|team",
);

const FAREWELL = /^(until then|(all the |all |very )?best( wishes| regards)?)( ,)?$/;
const OPENING_IDIOM = anyOf("at the end of the day; first thing|things ,|first; last thing ,");
const STREET = /^(\w+ )?(street|st|road|rd|avenue|ave|lane|drive|court|square|rue|calle)\b/;
const NEW_SUBJECT = /^(i|we|it|that|my|there|please|the|let|how|any|you|he|she|they)$/;
/** Any adverb, except those that weaken a statement and the nouns that end like one. */
const HARMLESS_ADVERB =
  /^(?!un[a-t]|alleg|suppos|appar|previous|former|recent|occas|part|near|conceiv|presum|osten|nomin|notion|regret|hypoth|margin|vague|brief|rough|week|month|fami|assem|supp)[a-z]{4,}ly$/;
const AFTER_AN_HOUR =
  /^(is|are|would|will|should|does|it|i|we|looks|sounds|seems|with|my|our|by|as|so|up|still)$/;
const NO_ACTIVITY =
  /^(propos|suggest|offer|hold|lean|assum|guess|wonder|confirm|reply|respond|free|block|sav|pencill?|aim|show|see|shar|giv|mak|pick|choos|tell|say|ask|will|feel)ing$/;
const LABEL =
  /^(room|suite|floor|pages?|items?|rows?|lines?|slides?|questions?|grades?|years?|clauses?|ext|#|version|chapter|sections?|gate|q|top|aged?|ages|between)$/;

export function isDays(term: Term | undefined): boolean {
  return term?.kind === "days";
}

export function isHours(term: Term | undefined): boolean {
  return term?.kind === "hours";
}

export function isTime(term: Term | undefined): boolean {
  return isDays(term) || isHours(term);
}

export function isWeek(term: Term | undefined): boolean {
  return term?.kind === "days" && term.days[0]?.type === "week";
}

export function isCue(term: Term | undefined, ...cues: Cue[]): boolean {
  return term?.kind === "cue" && cues.includes(term.cue);
}

function daysRule(rule: (cursor: Cursor) => Day[] | null): Rule {
  return (cursor) => {
    const days = rule(cursor);
    return days && { kind: "days", days };
  };
}

const hoursRule: Rule = (cursor, previous) => {
  const afterDay = previous?.kind === "days";
  if (
    afterDay &&
    cursor.peek() === "am" &&
    !/^(i|not|free|available|busy|in|at|on)$/.test(cursor.peek(1))
  ) {
    cursor.at++;
    return { kind: "hours", hours: morning() };
  }
  const found = hours(cursor);
  if (
    found?.form === "at" &&
    /^\d+$/.test(cursor.peek(-1)) &&
    STREET.test(cursor.words.slice(cursor.at, cursor.at + 3).join(" "))
  )
    return null;

  if (!found?.weak) return found && { kind: "hours", hours: found };
  // A plain number beside a noun counts or names something.
  const counted =
    (cursor.peek() === "or" && UNITS.match(cursor.words, cursor.at + 2) !== null) ||
    (/^\p{L}/u.test(cursor.peek()) && !beginsTerm(cursor));
  const labelled = LABEL.test(previous?.text ?? "");
  const isLength =
    !afterDay && /^(10|15|20)$/.test(cursor.peek(-1)) && cursor.words.includes("minutes");
  const lone =
    found.form === "at" &&
    (counted ||
      isLength ||
      /(is|\d -) \d{3,4}$/.test(
        cursor.words.slice(Math.max(0, cursor.at - 3), cursor.at).join(" "),
      ) ||
      /^(the|these|those|all) [a-z]+$/.test(`${previous?.text} ${cursor.peek(-1)}`) ||
      previous?.kind === "unknown");
  return labelled || lone ? null : { kind: "hours", hours: found };
};

function beginsTerm(cursor: Cursor): boolean {
  const cue = CUE_PHRASES.match(cursor.words, cursor.at)?.value;
  const continues = cue === "plain" ? AFTER_AN_HOUR.test(cursor.peek()) : cue && cue !== "engaged";
  if (continues || cursor.sees(JOINT_PHRASES)) return true;
  return cursor.looksAt(zone) !== null || DAY_RULES.some((rule) => cursor.looksAt(rule));
}

const greetingRule: Rule = (cursor, previous) => {
  const opens = !previous || previous.kind === "joint" || /^(hi|hello|a|very)$/.test(previous.text);
  if ((opens && cursor.take(GREETING)) || (!previous && cursor.take(OPENING_IDIOM)))
    return { kind: "cue", cue: "glue" };
  if (!previous && FAREWELL.test(cursor.words.join(" "))) {
    cursor.at = cursor.words.length;
    return { kind: "cue", cue: "glue" };
  }
  const alone = !previous && /^(morning|afternoon|evening)$/.test(cursor.peek());
  cursor.at++;
  return alone && cursor.words.length <= 3 && cursor.peek() !== "" && !cursor.sees(anyWord)
    ? { kind: "cue", cue: "glue" }
    : null;
};
const anyWord = anyOf("is|works|please|only|ok|?|yes|no");

const jointRule: Rule = (cursor, previous) => {
  const joint = cursor.take(JOINT_PHRASES);
  if (joint) return { kind: "joint", joint };
  const word = cursor.peek();
  const next = cursor.peek(1);
  cursor.at++;
  if (word === "as" && NEW_SUBJECT.test(next)) return { kind: "joint", joint: "because" };
  const afterClock = previous?.kind === "hours" && /\d/.test(previous.text);
  if (afterClock && /^(once|after|before)$/.test(word) && /^(i|we)$/.test(next))
    return { kind: "joint", joint: "because" };
  if (word === "should" && /^(the|my)$/.test(next)) return { kind: "joint", joint: "if" };
  if (word === "which" && previous) return { kind: "joint", joint: "comma" };
  const intensifies =
    /^(is|am|are|not|be|thanks|you)$/.test(previous?.text ?? "") ||
    (/^(late|early|long|much|soon)$/.test(next) && /^\W?$/.test(cursor.peek(1)));
  return word === "so" && !intensifies ? { kind: "joint", joint: "so" } : null;
};

/** "I'm minding the grandkids": whatever the writer is doing, it takes up the time. */
const activityRule: Rule = (cursor) => {
  const ongoing = /\b(i am|we are|will be)( just| still| also)?$/.test(
    cursor.words.slice(Math.max(0, cursor.at - 3), cursor.at).join(" "),
  );
  const verb = ongoing && !NO_ACTIVITY.test(cursor.peek()) && cursor.takeShape(/^[a-z]{2,}ing$/);
  return verb ? { kind: "cue", cue: "engaged" } : null;
};

/** In order of precedence among rules that read equally far. */
const RULES: Rule[] = [
  greetingRule,
  (cursor) => (isOwnLabel(cursor) ? { kind: "cue", cue: "glue" } : null),
  ...[option, ...DAY_RULES].map(daysRule),
  (cursor, previous) => {
    const afterTime = previous?.kind === "days" || previous?.kind === "hours";
    return afterTime ? null : daysRule(optionNumber)(cursor, previous);
  },
  hoursRule,
  (cursor) => {
    const found = zone(cursor);
    return found && { kind: "zone", zone: found };
  },
  jointRule,
  (cursor) => {
    const cue = cursor.take(CUE_PHRASES);
    return cue && { kind: "cue", cue };
  },
  (cursor) => (cursor.takeShape(HARMLESS_ADVERB) ? { kind: "cue", cue: "plain" } : null),
  activityRule,
];

/** Reads a sentence from left to right, taking the longest expression or phrase at each step. */
export function termsOf(tokens: readonly Token[], context: ReplyContext): Term[] {
  const words = tokens.map((token) => token.text);
  const cursor = new Cursor(words, context);
  const terms: Term[] = [];
  for (let start = 0; start < words.length;) {
    let best: Meaning = { kind: "unknown", name: tokens[start]?.capitalized ?? false };
    let end = start;
    for (const rule of RULES) {
      cursor.at = start;
      const meaning = rule(cursor, terms.at(-1));
      if (meaning && cursor.at > end) [best, end] = [meaning, cursor.at];
    }
    end = Math.max(end, start + 1);
    terms.push({ ...best, text: words.slice(start, end).join(" ") });
    start = end;
  }
  return terms;
}
