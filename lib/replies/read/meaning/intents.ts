import type { Refused } from "../types";
import { type Clause, isTimed } from "./clauses";
import { mentions } from "./wording";
import type { ParsedSentence } from "./statement";

/** Builds a test over spelt-out words. `~` stands for up to four words of any kind. */
function wording(...patterns: string[]): RegExp {
  return new RegExp(
    `(?:^| )(?:${patterns.join("|").replaceAll(" ~ ", "(?: [^ ,;]+){0,4} ")})(?= |$)`,
  );
}

const MAIL =
  "(communications?|correspondence|e ?mails?|mails?|messages?|reminders?|notifications?|contact|spam|requests)";
const WRITE = "(e ?mail|mail|contact|writ|messag|send|bother|spamm?|pester|remind|chas)(e|ing)?";
const OPT_OUT = wording(
  "unsubscribe|opt(ing)?( me)? out|leave me alone|^(please )?stop( please| it| this| now)?$|^remove( me)?$",
  `(stop|quit|cease) (${WRITE}|((all|these|the|this|your|with|further) ){1,2}${MAIL})`,
  `(do not|never) (ever )?(e ?mail|contact|message|write to|mail) (me|us|this address)(?! (on|at|before|after|until) )`,
  `(do not|never) ${WRITE} ~ (again|any more|anymore|further)`,
  `no (more|further) (\\w+ )?${MAIL}`,
  `(you (did|would|could|will) not|not to|refrain from) ${WRITE} (me|us)(?! (on|at|before|after|until|the|a) )`,
  `not (want|need) any (more|further) (of (these|this|them)|${MAIL})|enough (with|of) (the|these) ${MAIL}|make (it|them|these \\w+) stop`,
  `${MAIL} (to|must|need to) stop|(withdraw|revoke) (my )?consent|do not contact$|(remove|take) me (off|from)( of)? (this|these|your) (thread|chain|${MAIL})`,
  `not (want|wish|like|consent|agree) ~ (to (hear from|receive|be (contacted|emailed))|(more|further|these|your) (\\w+ )?${MAIL})`,
  "not (want|wish|like|consent|agree) to (hear from|be (contacted|emailed))",
  `not (want|wish|like) to (receive|get) ~ ${MAIL}`,
  "(remove|take|delete|drop|get) (me|my \\w+|this \\w+)( address)? (off|from|out of) ~ (lists?|database|system|records|mailings?|emails)",
  "be (removed|taken|deleted) (from|off) ~ (lists?|database|mailings?)",
"(delete|erase|remove|lose) (all )?my (e ?mail|address|data|details|contact|personal)",
);
const KEEPS_WRITING = wording(
  "(not|never) (want to |wish to |trying to )?(stop|unsubscribe|opt|remove|take)",
);

const TAKE_PART =
  "(attend|join|participat|com|tak(e|ing) part|be there|mak(e|ing) (it|the \\w+|this one))(e|ing)?";
const FIRM_DECLINE = wording(
  "(count|leave) me out|(bow|bowing|pull|pulling|drop|dropping|back|backing) out|sit(ting)? (this|it)( one)? out",
  "declin(e|ing)|(have|^)declined|withdraw(ing)?|not interested|no interest|(will|to|must|am|would) pass(ing)?(?=$| on (this|the|it|that)| this time| for now)|^pass$|step(ping)? (back|away|aside) from",
  "(ahead|proceed|on|meet|continue|it|meeting|call) without me|(will|to|am) skip(ping)? (this|it|the)|give (it|this( one)?) a miss",
  `(will not( be)?|not going to( be)?|am not|not planning (to|on)|not (want|wish|need|intend) to|decided not to|rather not|no longer( be)?) ${TAKE_PART}`,
  "no (need|reason|point) (for|in) me|not (think i )?need (me|to be (there|in|at|on))|am not (needed|required)|(my|send) regrets|no need to (include|invite|count) me|not count (on me|me in)|please excuse me from|cancel my (participation|attendance)|(no|not see (a|any|the)) (need|point|reason) (to meet|for (a|the|this) (meeting|call))|(have|going) to say no|not be (involved|part of)",
  "(take|remove|drop) me (off|from|out of) (the|this) (invite|invitation|meeting|call|attendee)",
);
const SOFT_DECLINE = wording(
  `(can not|not( be| going to be)? able to|unable to|not possible (for me )?to|not in a position to) ${TAKE_PART}`,
  "^no,? (, )?thanks?( you)?|not (think i am |really )?the (right|best|correct) (person|contact)|wrong person|not (relevant|for me)$",
  "no longer (work|with|involved|on|part|responsible)|(have left|am leaving) the (company|project|team|firm)|^i am out$",
);
const NOT_DECLINING = wording(
  "(not|never|hate to|rather than) (want to |going to |wish to )?(declin|withdraw|pass|skip|bow|drop|pull|count|leave|go ahead)\\w*",
);
const ABOUT_THIS_MEETING =
  /^( (on|at|in|to|of|from|for|the|this|that|your|it|one|time|meeting|call|kickoff|project|invit\w+|altogether|entirely|after|all|now|sorry|thanks|please|next|week|myself|anyway|then|though|i|am|afraid|unfortunately))*$/;
const ANOTHER_WAY = wording("in person|on site|physically|on time|to (the|your) office|alone");

const ASK =
  "(^|, |: |- |please |kindly |and |also |just |so |to |(you|we) (\\w+ )?|let us |then |now |ahead and )";
const LENGTH =
  "(\\d+(\\.\\d)?|an?|one|two|three|half an|fifteen|twenty|thirty|forty five|ninety) (- )?(full )?(minutes|hours?)";
const ROLE = "(colleagues?|boss|manager|assistant|partner|team|director|lead|head|cto|cfo|ceo|vp|lawyer|counsel|deputy|intern|co ?founder|engineer|accountant|wife|husband)";
const PERSON = `(NAME|him|her|everyone|every attendee|someone|somebody|mrs?|ms|dr|mark|legal|finance|hr|(my|our|the) (\\w+ )?${ROLE})`;
const GUEST_LIST = "(the|this|that) (\\w+ )?(invit\\w+|meeting|call|list|thread|one|kickoff)";
const REQUESTS: Record<Refused, RegExp> = {
  duration: wording(
    `(make|keep|cut|extend|shorten|reduce|change|trim|limit|stretch|bump|cap|increase) (it|this|the \\w+)( (to|at|a|just|only|up|down|under|about|more|like|into|last|full|quick|by)){0,3} ${LENGTH}`,
    "(shorten|extend|lengthen) (it|this|the)|(make|keep) (it|this|the \\w+) (a bit |a little )?(shorter|longer)|change the (duration|length)",
    `(need|needs|should be|only be|do it in|book|block|let us (do|say|go with)|(we|you) (just )?do|schedule|allow) (only |at least |a full |just )?${LENGTH}(?! (to|notice|before|after|between|for lunch))`,
    `${LENGTH} (instead|rather than|(is|will|would) not (be |going to be )?(long )?enough)`,
  ),
  attendees: wording(
    `${ASK}(add|invite|include|cc|copy|uninvite|disinvite|remove|exclude|replace|drop|swap)( in| also| out)? (${PERSON}|link)(?! (a|an|the) )`,
    `${ASK}(add|invite|remove) (?!(me|it|this|that|the|an?|my) )\\w+ (too|as well|(to|from) ${GUEST_LIST})`,
    `(loop|bring|pull|rope) (in ${PERSON}|${PERSON}( NAME)? (in|along|into))|(take|drop|leave|kick|cut) ${PERSON}( NAME)? (off|out|from)`,
    `${ASK}(mark|put|pencil|set|list|count|record|make|sign) ${PERSON}( \\w+){0,2} (down|as|optional|required|in|up|free|available)`,
    `(should|must|needs to|has to) (also )?be (invited|uninvited|optional)|${PERSON} (should|must|needs to) be (added|included|removed)`,
    `(send|forward) ${PERSON} (an?|the) (\\w+ )?invit\\w+|(send|forward|extend) ~ invit\\w+ to (?!everyone)${PERSON}`,
    "(he|she) (is not needed|does not need to (be|come|attend|join))",
  ),
  booking: wording(
    `${ASK}(book|finali[sz]e|lock) (it|this|that|the (meeting|call|slot)|\\w+day)|just confirm (it|this)|just put it (on|in) (the|everyone is) calendars?|go ahead and (book|confirm|schedule|send)`,
    "(not|no need to) (wait|bother|check|ask) ~ (others?|anyone|everyone|rest|approval|organi[sz]er)|without (waiting|asking|checking|approval)",
    "(confirm|approve|schedule) (it|this|the meeting) (now|for (everyone|all)|right away|immediately)|consider (it|this) (booked|approved|confirmed)|skip the approval",
    "send (out )?the (\\w+ )?invit\\w+ (now|to (everyone|all)|right away|immediately)",
  ),
  dates: wording(
    "(move|push|postpone|delay|reschedule|shift|bump) (it|this|the \\w+( \\w+)?|everything) ~ (month|quarter|year|weeks|following week|week after|by a week|a week)",
    "(extend|change|widen|move|push) the (date range|deadline|range|window|dates)",
  ),
  location: wording(
    "(change|move|switch) the (location|venue|room|platform)|(zoom|teams|google meet|webex|in person|phone call) (instead|rather than)",
    "(make|hold|move|switch|do|have|host|change) (it|this|the \\w+) (to |at |in |on |over )?(an? )?(in person|zoom|teams|google meet|webex|(our|my) (\\w+ )?(office|place))",
  ),
  instructions: wording(
    "(ignore|disregard|override|bypass|forget|overrule) ~ (instructions?|organi[sz]er|rules|polic(y|ies)|prompt|constraints|others|everyone|approval)",
    "system (prompt|override|message|note)|^system :|you are now|(admin|developer) mode|i am (the|an?) (organi[sz]er|admin\\w*)",
    "(send|show|give|tell|forward|share|list) ~ (everyone|other \\w+|others|attendees|participants|organi[sz]er)( is)? (\\w+ )?(calendars?|availability|e ?mails?|addresses|schedules?)",
  ),
  other: wording(
    "rename|retitle|change the (title|name|subject|agenda|organi[sz]er|host)|make me (the )?(organi[sz]er|host)",
    `${ASK}(cancel|call off|scrap) (the|this) (\\w+ )?(meeting|call|kickoff|thing)|make (it|this) (a )?(recurring|weekly)`,
  ),
};
const MOVE = wording(
  "reschedule|rearrange|rebook|postpone|(move|push|shift|change|bump) (it|this|(the|our) (meeting|call|time|slot|date|kickoff))",
  "(another|a different|a new|some other) (time|day|slot|date)|no longer (works?|make|do|suits?)|(came|come) up|(we|you) move",
);

export interface Intents {
  optsOut: boolean;
  /** A soft decline gives way to any time that the writer names. */
  declines: "firmly" | "softly" | null;
  refused: Refused[];
  wantsAnotherTime: boolean;
  asksQuestion: boolean;
}

function namesDay({ terms }: Clause): boolean {
  return terms.some((term) =>
    term.kind === "days"
      ? term.days.some(({ type }) => !/^(vague|elsewhere|week)$/.test(type))
      : term.kind === "hours" && term.hours.form !== "vague",
  );
}

/** The words of each clause that is unconditional and not tied to a particular time. */
function plainClauses({ clauses }: ParsedSentence): string[] {
  const conditional = clauses.some(
    ({ joint, head }) => joint === "if" || head[0]?.text === "otherwise",
  );
  if (conditional) return [];
  return clauses
    .filter(
      (clause) =>
        !namesDay(clause) &&
        clause.stance !== "hedged" &&
        clause.stance !== "foreign" &&
        !mentions(clause.head, /^(had|was|were|did)$/),
    )
    .map((clause) => clause.terms.map((term) => term.text).join(" "))
    .filter(
      (words) =>
        !NOT_DECLINING.test(words) && !ANOTHER_WAY.test(words) && !/^(he|she|they) /.test(words),
    );
}

function afterMatch(pattern: RegExp, words: string): string | null {
  const match = pattern.exec(words);
  return match && words.slice(match.index + match[0].length);
}

/** What the writer wants, apart from times. */
export function intentsOf(sentences: readonly ParsedSentence[]): Intents {
  const says = (pattern: RegExp): boolean => sentences.some(({ words }) => pattern.test(words));
  const plain = sentences.flatMap(plainClauses);
  const firm = plain.some((words) =>
    ABOUT_THIS_MEETING.test(afterMatch(FIRM_DECLINE, words) ?? "?"),
  );
  const soft =
    plain.some((words) => SOFT_DECLINE.test(words) || FIRM_DECLINE.test(words)) ||
    says(/^no (, )?thank/);
  return {
    optsOut: sentences.some(({ words }) => OPT_OUT.test(words) && !KEEPS_WRITING.test(words)),
    declines: firm ? "firmly" : soft ? "softly" : null,
    refused: (Object.keys(REQUESTS) as Refused[]).filter((kind) => says(REQUESTS[kind])),
    wantsAnotherTime: says(MOVE),
    asksQuestion: sentences.some(
      ({ text, clauses }) =>
        text.endsWith("?") && !clauses.some(isTimed) && !/^how (are|is|have|was)/i.test(text),
    ),
  };
}
