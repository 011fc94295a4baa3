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

function namePattern(name: string): string | null {
  const parts = name.match(/\p{Lu}\p{L}+/gu);
  return parts && `${TITLE}?(?:${parts.join("|")})(?: (?:${parts.join("|")}))*`;
}

/** Whether "he" or "she" may mean someone else: "Tom will join. He is free on Monday." */
function namesAnother(text: string, name: string): boolean {
  const rest = text.replace(new RegExp(name, "gu"), "I").replace(/^(hi|hello|dear)\b.*/i, "");
  const isDayOrPronoun =
    /^(\w+day|He|She|It|That|This|There|We|Please|Thanks|Mornings?|Afternoons?)$/;
  const names = new RegExp(
    `\\p{Lu}\\p{Ll}+(?=${VERB})|(?<=(?:with|and|ask|cc) )\\p{Lu}\\p{Ll}+`,
    "gu",
  );
  return (
    /\b(my|our|his|her|the) (colleague|boss|manager|deputy|partner|wife|husband)\b/i.test(rest) ||
    (rest.match(names) ?? []).some((word) => !isDayOrPronoun.test(word))
  );
}

/** How to reword each sentence of `text`, if it speaks of `principal` in the third person. */
export function voiceOf(text: string, principal = ""): (sentence: string) => string {
  const name = namePattern(principal);
  const subject = name && (namesAnother(text, name) ? name : `(?:${name}|[Ss]?[Hh]e)`);
  const object = name && (subject === name ? name : `(?:${name}|him|her)`);
  const asSubject = new RegExp(`\\b${subject}(?=${VERB})`, "gu");
  const asObject = new RegExp(`\\b(for|suits?|fits?) ${object}\\b(?!'s)`, "gu");
  if (!name || (text.search(asSubject) < 0 && text.search(asObject) < 0)) return (same) => same;

  const introduction = new RegExp(
    `((writing |replying )?on behalf of|(I'm|I am|this is) (?=${name}'s))[^.,:!]*`,
    "giu",
  );
  const owner = new RegExp(
    `\\b(?:${name}'s${subject === name ? "" : "|[Hh]is|[Hh]er"})(?= (calendar|diary|schedule|availability|week|\\w+day|mornings?|afternoons?)\\b)`,
    "gu",
  );
  return (sentence) =>
    sentence
      .replace(introduction, "")
      .replace(/\b(I|me)\b/g, "someone")
      .replace(/\b[Mm]y\b/g, "their")
      .replace(owner, "my")
      .replace(asObject, "$1 me")
      .replace(asSubject, "I")
      .replace(/\bI's\b/g, "I am")
      .replace(/(?<=\bI (?:only |also )?)[\w']+/g, (verb) => CONJUGATED.get(verb) ?? verb);
}
