import { POSTSCRIPT } from "../../strip/vocabulary";
import { isKnownWord } from "../grammar/phrases";
import { anyPattern, oneOf } from "../lexicon/pattern";
import { repair } from "./spelling";

const MAINTENANCE = "\\b(scheduled|planned) maintenance\\b";
const AUTOMATED = "(auto(matic|mated|matically)|system)";
const SERVICE_TIME = "(\\w+ (business|working) (days?|hours)|(24|48) hours)";
const NOTICE_SUBJECT = oneOf(`out_of_(the_)?office(_auto-?reply|_reply)?_?: undeliver(able|ed)
  abwesenheitsnotiz`);
const AUTOMATIC = anyPattern(
  "im",
  "^\\W{0,3}(auto(matic|mated)?[- ]?(reply|response)|automatische antwort|自动回复|自動返信)",
  `^(?<![^])\\W{0,3}${NOTICE_SUBJECT}`,
  `\\bthis (e-?mail |message |reply )?(is|was|has been) (an? |\\w+ed |sent )?${AUTOMATED}\\b`,
  "\\bdelivery (has failed|status notification|to the following)",
  "\\b(could not|couldn't|wasn't|was not) (be )?delivered\\b",
  "([.(] ?|\\b(this|is an) )auto(mat\\w+)?[- ]?(reply|response|acknowledg|message|antwo)",
  "\\b(réponse|respuesta|risposta|resposta) autom|\\*\\* ?out of (the )?office",
  "^\\W{0,3}(\\w+ )?(au|o)tomat\\w*( \\S+)? ?:",
  "^dear (valued )?(customers?|users?|subscribers?|valued \\w+)\\b",
  // Each search stops where the next begins, which keeps the time linear.
  `${MAINTENANCE}((?!${MAINTENANCE}).)*\\binconvenience`,
  "^was read on\\b",
  "\\b(inbox|mailbox|address) (is not|isn't) (being )?(monitored|read|checked)",
  "\\bwill not be (forwarded|read)\\b",
  `\\b(aim to|will|shall) (respond|reply|get back to you) within ${SERVICE_TIME}`,
  "\\b(ticket|case) #? ?\\d+ has been\\b",
);
const AWAY = anyPattern(
  "i",
  "\\b(out of (the )?office|away (from|until)|on (\\w+ )?(leave|vacation|holiday))",
  "\\b(currently|i am) (away|travel)",
);
const AWAY_FORMULA = anyPattern(
  "i",
  "\\b(limited|no|intermittent) (e-?mail )?access|\\bin my absence",
  "\\b(slow(er)? to (respond|reply)|delayed (response|repl))",
  "\\b(for|if|in) .{0,30}(urgent|immediate)",
  "\\b(respond|reply|answer|back to you).{0,40}\\b(my|i) (return|get back|am back)",
);
const PERSONAL =
  /\b(works?|suits?|can do|could do|free|fine|good|ok|kick-?off|meet|the (meeting|call))\b/i;

/** Whether the text is an auto-reply, a bounce or a receipt, judged by its wording alone. */
export function soundsAutomatic(text: string): boolean {
  if (AUTOMATIC.test(text)) return true;
  return AWAY.test(text) && AWAY_FORMULA.test(text) && !PERSONAL.test(text);
}

const WARMLY = "(with )?(best|kind|kindest|warm|warmest|many|all the)";
const REGARDS = oneOf("regards wishes best thanks thank_you thx cheers sincerely warmly br rgds");
const OTHER_CLOSING = oneOf("-- yours(_\\w+)? saludos cordialement mit_freundlichen_grüßen");
const SIGN_OFF = new RegExp(
  `^((${WARMLY} )?${REGARDS}( (and|&) regards| again)?|${OTHER_CLOSING})[,.!]?$`,
  "i",
);
const SIGNED_OFF = /^([Cc]heers|[Bb]est|(\w+ )?[Rr]egards), \p{Lu}\p{L}*$/u;
const ENDS_SIGNED = /[.!?] (Thanks|Cheers|Best|(\w+ )?[Rr]egards), \p{Lu}\p{L}*$/u;
const KEEPS_HOURS = oneOf(`office opening business working clinic support reception shop desk store
  shipping summer studio surgery`);
const FOOTER = anyPattern(
  "i",
  `\\b${KEEPS_HOURS} (hours|days)( are)? ?[:(]`,
  "^\\W{0,3}(my |our )?(normal |usual |regular )?(office|opening|business|working) (hours|days)\\b",
  "^(hours|open|upcoming (leave|absence|holiday)s?) ?:.*\\b(mon\\w* ?(-|to) ?(fri|sat)|leave)",
  "^(upcoming|planned|advance notice of) (annual )?(leave|absence|holiday|ooo|pto)",
  "^(tel|phone|mobile|mob|cell|fax|ext|[tmpf])\\b[.: ]{1,3}[+(\\d]",
  "^(sent from|get outlook)",
  "\\bthis (e-?mail|message|communication|transmission)\\b.{0,80}\\b(confidential|privileged|intended)",
  "\\b(intended recipient|received (this|it)\\b.{0,20} in error)",
  "\\b(registered (in|office)|webinar.{0,80}http)",
  "\\b(to unsubscribe(?! me)|unsubscribe (here|at|link)|click here|consider the environment)",
  "^\\W{0,3}(aviso|avis|disclaimer|legal notice|privacy|data protection)\\b|\\bexercise your rights",
  "\\b(consulting|consultation|visiting|lobby|branch|extended|counter|phone) (hours|times)\\b",
  "^this (e-?mail|message) (is not|does not constitute) (an? |legal )",
  "^the sender (reserves|accepts no)",
  "\\b(calendly\\.com|cal\\.com)/",
);

export function isFooter(sentence: string): boolean {
  return FOOTER.test(sentence);
}

export interface Line {
  text: string;
  /** Below the sign-off, where a signature would stand. */
  signature: boolean;
}

/** Marks what follows a sign-off and a name. A postscript is the writer's own text again. */
export function markSignature(lines: readonly string[]): Line[] {
  let signature = false;
  let bodyLines = 0;
  return lines.map((text, index) => {
    if (POSTSCRIPT.test(text)) signature = false;
    else if (bodyLines > 0) signature ||= opensSignature(lines, index);
    if (text && !/^(hi|hello|hey|dear)\b[^.!?]{0,25}$/i.test(text)) bodyLines++;
    return { text, signature };
  });
}

function opensSignature(lines: readonly string[], index: number): boolean {
  const [previous = "", whole = "", next, afterGap] = lines.slice(index - 1, index + 3);
  const [line = ""] = whole.split(/ [|•·-] /);
  if (line.split(" / ").some((part) => SIGN_OFF.test(part))) return isName(next || afterGap);
  if (SIGNED_OFF.test(line)) return true;
  const words = line
    .replace(/^- ?|,$/g, "")
    .toLowerCase()
    .split(" ");
  const isForeign = (word: string): boolean =>
    /^\p{L}{2,}$/u.test(word) && !isKnownWord(repair(word, isKnownWord));
  // A name or a closing in any language: a few words that we lack, set apart.
  const isShort = words.length <= 3 && (words.length > 1 || line.startsWith("-"));
  if (previous === "" && isShort && words.every(isForeign)) return true;
  if (ENDS_SIGNED.test(previous)) return true;
  const apart = previous === "" || /^\D{1,40},$/.test(previous);
  const name = line.replace(/^(mr|mrs|ms|dr|prof|capt|ing|eng)\.? /i, "");
  const firstWord = name.toLowerCase().split(/[ ,]/)[0] ?? "";
  return (
    apart &&
    /^\p{Lu}.*[^.]$/u.test(name) &&
    isName(name) &&
    !isKnownWord(repair(firstWord, isKnownWord))
  );
}

function isName(line = ""): boolean {
  return /^\p{L}[\p{L}.'-]*,?( ([\p{Lu}(|][\p{L}.,')-]*|van|von|de|da|bin)){0,5}$/u.test(line);
}
