// An assistant writes "Dee is free at 2, and I am away". The reader takes only its writer's own
// time, so such a reply is put as Dee would have written it.

const TITLE = "(?:(?:Mrs?|Ms|Miss|Dr|Prof|Professor)\\.? )";
const VERB =
  "(?:'s|'d|'ll| (?:is|has|does|can|could|will|would|prefers|says|cannot|only|also|\\w+n't)\\b)";
const CONJUGATED = new Map(
  Object.entries({
    is: "am",
    "isn't": "am not",
    has: "have",
    "hasn't": "have not",
    does: "do",
    "doesn't": "do not",
    prefers: "prefer",
  }),
);
const OWNED = "(calendar|diary|schedule|availability|week|\\w+day|mornings?|afternoons?)";
const LIKELY_NAME = new RegExp(`\\p{Lu}\\p{Ll}+(?=${VERB})|(?<=\\p{Ll},? )\\p{Lu}\\p{Ll}+`, "gu");
const NO_NAME = /^(\w+day|He|She|It|That|This|There|We|Please|Thanks|Mornings?|Afternoons?)$/;
const GREETING = /^(hi|hello|dear)( \p{L}+){0,2}/iu;
const RELATION =
  /\b(colleague|boss|manager|deputy|partner|wife|husband|client|customer|guest|friend|director)\b/i;
/** What follows these words is about Dee, and must not be lost with the assistant's "I". */
const REPORTS =
  /\bI('m afraid| am afraid|( \w+){0,3} (add|mention|note|say|think|see|confirm))( that)?\b/g;

/** The ways in which a text refers to the person for whom it is written. */
interface References {
  /** "I'm Dee's assistant". */
  introduction: RegExp;
  /** "Dee is", "she can". */
  subject: RegExp;
  /** "Suits Dee", "for her". */
  object: RegExp;
  /** "Dee's calendar", "her Monday". */
  owner: RegExp;
}

function namePattern(name: string): string | null {
  const parts = name.match(/\p{Lu}\p{L}+/gu);
  if (!parts) return null;
  const part = `(?:${parts.join("|")})`;
  // Unbounded, this would take quadratic time on a text that repeats the name.
  return `${TITLE}?${part}(?: ${part}){0,${parts.length}}`;
}

/** "He" and "she" mean the principal only in a text that speaks of them by name, and of no other. */
function hasOneSubject(text: string, name: string): boolean {
  const named = new RegExp(`${name}${VERB}|(of|for) ${name}`, "u").test(text);
  const rest = text.replace(GREETING, "").replace(new RegExp(name, "gu"), "I");
  const others = (rest.match(LIKELY_NAME) ?? []).filter((word) => !NO_NAME.test(word));
  return named && others.length === 0 && !RELATION.test(rest);
}

function referencesTo(name: string, text: string): References {
  const unambiguous = hasOneSubject(text, name);
  const or = (pronouns: string): string => (unambiguous ? `|${pronouns}` : "");
  return {
    introduction: new RegExp(
      `(writing |replying )?on behalf of ${name}|(I'm|I am|this is) ${name}'s \\w+`,
      "giu",
    ),
    subject: new RegExp(`\\b(?:${name}${or("[Ss]?[Hh]e")})(?=${VERB})`, "gu"),
    object: new RegExp(`\\b(for|suits?|fits?) (?:${name}${or("him|her")})\\b(?!'s)`, "gu"),
    owner: new RegExp(`\\b(?:${name}'s${or("[Hh]is|[Hh]er")})(?= ${OWNED}\\b)`, "gu"),
  };
}

/** The assistant's own "I" must not pass for Dee's. */
function withoutAssistant(sentence: string, { introduction }: References): string {
  return sentence
    .replace(introduction, "")
    .replace(REPORTS, "")
    .replace(/\b(I|me)\b/g, "someone")
    .replace(/\b[Mm]y\b/g, "their");
}

function inFirstPerson(sentence: string, { owner, object, subject }: References): string {
  return sentence.replace(owner, "my").replace(object, "$1 me").replace(subject, "I");
}

/** "I is" becomes "I am". */
function conjugated(sentence: string): string {
  return sentence
    .replace(/\bI's\b/g, "I am")
    .replace(/(?<=\bI (?:only |also )?)[\w']+/g, (verb) => CONJUGATED.get(verb) ?? verb);
}

/** How to reword each sentence of `text`, if it speaks of `principal` in the third person. */
export function voiceOf(text: string, principal = ""): (sentence: string) => string {
  const name = namePattern(principal);
  const references = name && referencesTo(name, text);
  if (!references || (text.search(references.subject) < 0 && text.search(references.object) < 0))
    return (same) => same;
  return (sentence) =>
    conjugated(inFirstPerson(withoutAssistant(sentence, references), references));
}
