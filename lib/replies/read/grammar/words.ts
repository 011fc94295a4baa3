import { type Cue, CUE_PHRASES } from "../lexicon/cues";
import { type Joint, JOINT_PHRASES } from "../lexicon/joints";
import type { Cursor } from "./cursor";
import { DAY_RULES } from "./days";
import { hours } from "./hours";
import { anyOf } from "./phrases";
import type { Term } from "./terms";

const GREETING = anyOf(
  "good morning|afternoon|evening|day; morning|afternoon|evening all|everyone|team",
);
const FAREWELL = /^(until then|(all the |all |very )?best( wishes| regards)?)( ,)?$/;
const OPENING_IDIOM = anyOf("at the end of the day; first thing|things ,|first; last thing ,");
const ANSWERS = anyOf("is|works|please|only|ok|?|yes|no");
/** Before hours, and only there, these correct what was just said. */
const SLIP = anyOf("no ,? sorry|better|rather ,?; er|erm|um|uh ,?");
const IS_IN = anyOf("am|we_are|will_be in");
const SOME_DAY = anyOf("the? monday|tuesday|wednesday|thursday|friday");
const NEW_SUBJECT = /^(i|we|it|that|my|there|please|the|let|how|any|you|he|she|they)$/;
/** Any adverb, except those that weaken a statement and the nouns that end like one. */
const HARMLESS_ADVERB =
  /^(?!un[a-t]|alleg|suppos|appar|previous|former|recent|occas|part|near|conceiv|presum|osten|nomin|notion|regret|hypoth|margin|vague|brief|rough|week|month|fami|assem|supp)[a-z]{4,}ly$/;
const NO_ACTIVITY =
  /^(propos|suggest|offer|hold|lean|assum|guess|wonder|confirm|reply|respond|free|block|sav|pencill?|aim|show|see|shar|giv|mak|pick|choos|tell|say|ask|will|feel)ing$/;

/** Reads a greeting, a farewell or an idiom whose time words mean no time. */
export function isCourtesy(cursor: Cursor, previous: Term | undefined): boolean {
  const opens = !previous || previous.kind === "joint" || /^(hi|hello|a|very)$/.test(previous.text);
  if (opens && cursor.take(GREETING)) return true;
  if (previous) return false;
  if (FAREWELL.test(cursor.words.join(" "))) {
    cursor.at = cursor.words.length;
    return true;
  }
  if (cursor.take(OPENING_IDIOM)) return true;
  // "Morning Ann," greets, while "Morning works" answers.
  const short = cursor.words.length === 2 || cursor.words.length === 3;
  return short && cursor.takeWord("morning", "afternoon", "evening") && !cursor.sees(ANSWERS);
}

/** A listed joint, or a word that is one only in some company. */
export function joint(cursor: Cursor, previous: Term | undefined): Joint | null {
  // "I will therefore not attend" is one clause.
  const midVerb = /^(will|shall|can|must|am|would|is)$/.test(previous?.text ?? "");
  if (midVerb && /^(therefore|thus|however)$/.test(cursor.peek())) return null;
  const listed = cursor.take(JOINT_PHRASES);
  // An exception that names nothing, as in "with one break", must not vanish with its joint.
  if (listed)
    return listed === "except" &&
      cursor.peek() === "" &&
      cursor.follows(/\b(break|pause|interruption|caveat|exception|out)$/)
      ? null
      : listed;
  const [word, next] = [cursor.peek(), cursor.peek(1)];
  cursor.at++;
  switch (word) {
    case "as":
      return NEW_SUBJECT.test(next) ? "because" : null;
    case "cause":
      return /^(lost|a|the|good|root|to|will|may|might)$/.test(previous?.text ?? "")
        ? null
        : "because";
    case "once":
    case "after":
    case "before":
      return previous?.kind === "hours" && /\d/.test(previous.text) && /^(i|we)$/.test(next)
        ? "because"
        : null;
    case "save":
      return previous && cursor.sees(SOME_DAY) ? "except" : null;
    case "less":
      return previous?.kind === "joint" &&
        ([...DAY_RULES, hours].some((rule) => cursor.looksAt<unknown>(rule)) ||
          /^the (\w+day|lunch)$/.test(`${next} ${cursor.peek(1)}`))
        ? "except"
        : null;
    case "should":
      return /^(the|my)$/.test(next) ? "if" : null;
    case "which":
      return previous ? "comma" : null;
    case "so": {
      const endsInAdverb =
        /^(late|early|long|much|soon)$/.test(next) && /^\W?$/.test(cursor.peek(1));
      return endsInAdverb || /^(is|am|are|not|be|thanks|you)$/.test(previous?.text ?? "")
        ? null
        : "so";
    }
    default:
      return null;
  }
}

/** "I'm in from 9 to 4" has no place after its "in", unlike "I'm in Leeds". */
function isInOffice(cursor: Cursor): true | null {
  if (!cursor.take(IS_IN)) return null;
  return (
    /^(from|until|between|on|all|every|is|\w+day|mon|tues?|weds?|thu\w*|fri)$/.test(
      cursor.peek(),
    ) || null
  );
}

/** A listed cue, or one that the shape of a word gives away. */
export function cue(cursor: Cursor, previous: Term | undefined): Cue | null {
  if (cursor.attempt(() => cursor.take(SLIP) && cursor.looksAt(hours))) return "amend";
  // Having no meetings frees a day, but not being able to have one does not.
  if (
    cursor.follows(/\b(can|could|may|to)$/) &&
    cursor.peek(1) === "have" &&
    cursor.takeWord("not")
  )
    return "not";
  // "Could be Monday", with no subject, is a guess.
  if (
    (!previous || previous.kind === "joint") &&
    cursor.peek() === "could" &&
    cursor.peek(1) === "be" &&
    cursor.peek(2).endsWith("day")
  ) {
    cursor.at += 2;
    return "hedge";
  }
  // The "lunch" of a row such as "12-1 lunch".
  if (
    previous?.kind === "hours" &&
    /\d/.test(previous.text) &&
    cursor.peek(1) === "" &&
    cursor.takeWord("lunch")
  )
    return "engaged";
  if (cursor.attempt(isInOffice)) return "whereabouts";
  const listed = cursor.take(CUE_PHRASES);
  if (listed) return listed;
  if (cursor.takeShape(HARMLESS_ADVERB)) return "plain";
  const hasSubject =
    /^(i|we|he|she|they)$/.test(previous?.text ?? "") ||
    (previous?.kind === "unknown" && cursor.follows(/^(the|my|our) \w+$/));
  if (hasSubject && cursor.takeShape(/^[a-z]{2,}[^e]ed$/)) return "past";
  // "I'm minding the grandkids": whatever the writer is doing, it takes up the time.
  const ongoing =
    cursor.follows(/\b(i am|we are|will be)( just| still| also)?$/) &&
    !NO_ACTIVITY.test(cursor.peek());
  return ongoing && cursor.takeShape(/^[a-z]{2,}ing$/) ? "engaged" : null;
}
