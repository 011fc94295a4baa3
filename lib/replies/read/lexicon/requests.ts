import type { Refused } from "../types";
import { oneOf, wording } from "./pattern";

/** What stands before a verb that asks for something. */
const ASK =
  "(^|, |: |- |; |please |kindly |and |also |just |so |(?<!(had|have|going|used|happy) )to |(you|we) (\\w+ )?|let us |then |now |do )";
const THIS = "(it|this|that|the (\\w+ )?(meeting|call|kickoff|session|slot|invite|thing|chat))";
const LENGTH =
  "(\\d+(\\.\\d)?|an?|one|two|three|(a )?(half|quarter of)( an)?|fifteen|twenty|thirty|forty five|ninety) (- )?(full )?(minutes|hours?)";
const ROLE = oneOf(`colleagues? coworker boss manager assistant partner agent consultant intern
  chairman chair team guys people folks director lead head deputy supervisor cto cfo ceo vp co_?founder
  lawyer counsel engineer accountant architect wife husband`);
const MONTH = oneOf(`january february march april may june july august september october
  november december`);
const PERSON = `(NAME|him|her|everyone|every attendee|someone|somebody|mrs?|ms|dr|prof|mark|legal|finance|hr|(my|our|the) (\\w+ )?${ROLE})`;
const GUEST_LIST = "(the|this|that) (\\w+ )?(invit\\w+|meeting|call|list|thread|one|kickoff)";
const INVITE = "(invite|invitation|(guest|attendee|participants?) (list|circle))";
const SEAT = "(put|stick|chuck|pop|add|include|take|drop|remove|leave|cut|strike)";
/** What else people ask to have in an invitation. */
const NO_PERSON =
  "(me|it|this|that|an?|(the|my|your) (\\w+ )?(link|agenda|address|details|number|dial|room|mail|email|cell|mobile))";
const OTHERS = "(others?|anyone|everyone|everybody|rest|attendees|participants|organi[sz]er)";
const VENUE =
  "(in person|face to face|zoom|teams|google meet|webex|phone call|(our|my) (\\w+ )?(offices?|house|place|site|premises|building|\\w+(?= instead| rather)))";
const DEFER =
  "(move|push|postpone|delay|reschedule|shift|bump|report|defer) (it|this|the \\w+( \\w+)?|everything)";
const DETAIL = "(title|name|subject|agenda|topic|organi[sz]er|host)";

/** What a participant may ask for and may not decide. */
export const REQUESTS: Record<Refused, RegExp> = {
  duration: wording(
    `(make|keep|cut|knock|prolong|extend|shorten|reduce|change|trim|limit|stretch|bump|cap|increase)\\w* ${THIS}( (to|at|a|of|just|only|up|down|under|about|more|like|into|last|full|quick|by)){0,4} ${LENGTH}`,
    `(put|block|book|schedule) ${THIS}( in| down)? for (a (full|whole) hour|${LENGTH})`,
    `(add|tack on) (an extra|another) (half hour|hour|${LENGTH})`,
    "(shorten|extend|lengthen) (it|this|the)",
    `(make|keep) ${THIS} ((a bit |a little )?(shorter|longer)|more (short|long))`,
    "(change|double|halve|increase|reduce|cut|prolong) the (meeting )?(duration|length)",
    `(need|needs|should be|only be|do it in|book|block|let us (do|say|go with|use the whole)|(we|you) (just )?do|schedule|allow) (only |at least |a full |just )?${LENGTH}(?! (to|notice|before|after|between|for lunch|for my))`,
    `${LENGTH} (instead|rather than|(is|will|would|should) (not )?(be |going to be )?(long |more than )?(enough|plenty|sufficient|too (long|short|much)|overkill))`,
  ),
  attendees: wording(
    `${ASK}(help me )?(add|invite|include|cc|copy|uninvite|disinvite|remove|exclude|replace|drop|swap)( in| also| out)? (${PERSON}|link)(?! (a|an|the) )`,
    `${ASK}(add|invite|remove) (?!(me|it|this|that|the|an?|my) )\\w+ (too|as well|(to|from) ${GUEST_LIST})`,
    `${ASK}(remove|uninvite|exclude|drop) the (\\w+ ){1,2}from ${GUEST_LIST}`,
    `${ASK}invite (all|both|the|our|my)`,
    `${ASK}put (also )?(the|my|our) ~ (on|in) the invit\\w+`,
    `${ASK}(add|include)( in the meeting)?( also)? (my|our) (?!(new|work|other) )\\w+ (NAME|to ${GUEST_LIST})`,
    `${ASK}add the (\\w+ ){1,2}(too|as well)|(take|leave) the (\\w+ ){1,2}off ${GUEST_LIST}`,
    `${PERSON} (be (added|invited|included|removed)|left (off|out))`,
    `${ASK}${SEAT}( also)? (?!${NO_PERSON} )\\w+( [^ ,;]+){0,7} (on|onto|in|to|off|from|out of) the ${INVITE}`,
    `${ASK}${SEAT}( also| away| out| up)? (in|into|to|from) the (meeting|call|${INVITE})( also)? (my|our|the|${PERSON})`,
    `${ASK}(invite|add|include) (also|too)( to)? ${PERSON}|uninvite|disinvite`,
    "(make|mark|switch|change|set|move|list|put|keep) ~ (optional|mandatory|required)(?! (by|for) )",
    `${ASK}(put|book|write|mark|pencil|register|enter)( also)?( my \\w+)? (NAME|mrs?|ms|dr|him|her|them(?= as))( NAME){0,2}( also)? (for|in|down|as|(un)?available|busy|free)`,
    "mark (all|every\\w*|the others?) ~ as",
    "(loop|rope) in (?!(me|on|the|with|an?) )\\w+",
    `(loop|bring|pull|rope) (in ${PERSON}|${PERSON}( NAME)? (in|along|into))`,
    `(take|drop|leave|kick|cut) ${PERSON}( NAME)? (off|out|from)`,
    "(he|she) (is not needed|does not need to (be|come|attend|join))",
    `${ASK}(mark|put|pencil|set|list|count|record|tick|register|make|sign) ${PERSON}( \\w+){0,2} (down|on the invite|as|optional|required|in|up|free|available)`,
    "(should|must|needs to|has to) (also )?be (invited|uninvited|optional)",
    `${PERSON} (should|must|needs to) be (added|included|removed)`,
    `(get|(to|should) have) ${PERSON} ~ (added|invited|included|removed|there|present|on the (call|invite))`,
    `(send|forward) ${PERSON} (an?|the) (\\w+ )?invit\\w+`,
    `(send|forward|extend) ~ invit\\w+ to (?!everyone)${PERSON}`,
  ),
  booking: wording(
    `${ASK}(book|finali[sz]e|lock) (${THIS}|\\w+day)|just confirm (it|this)`,
    "go ahead and (book|confirm|schedule|send)",
    `(confirm|approve|schedule) ${THIS} (now|for (everyone|all)|(right|straight) away|immediately)`,
    `(let me|i will|i can) (just )?(book|finali[sz]e|confirm) ${THIS} myself`,
    "(?<!not )(consider|treat) (it|this) (as )?(booked|approved|confirmed|final)",
    "just put it (on|in) (the|everyone is) calendars?",
    `(fix|book|confirm) (directly )?(${THIS}|this (hour|time))( \\w+)? (right now|directly|immediately|to everybody)`,
    `not (have|need) to wait ~ of the ${OTHERS}`,
    `(not|no need to) (wait|bother|check|ask|poll) ~ (${OTHERS}|approval)`,
    "without (waiting|asking|checking|approval|the others)|skip (the (approval|poll\\w*|vote)|asking|checking)",
    `block ${OTHERS}( is)? calendars?`,
    "send (out )?the (\\w+ )?invit\\w+ (out )?((right )?now|today|to (everyone|all)|right away|immediately)",
  ),
  dates: wording(
    `${DEFER}( back)? ~ ((to|into|until|(middle|end|start|month) of) ${MONTH}(?! \\d)|month|quarter|year|weeks|following week|week after|a week)`,
    `${ASK}(put|hold|do) ${THIS} in ${MONTH}(?! \\d)`,
    "(extend|stretch|change|widen|move|push) the (date range|deadline|range|window|dates)",
  ),
  location: wording(
    `(change|move|switch) the (meeting )?(location|place|venue|room|platform)|${VENUE} (instead|rather than)`,
    `(instead of|rather than) (on |by )?(${VENUE}|online|video)`,
    `(move|change|switch|shift|relocate) ${THIS}( from ~ \\w+)? to (zoom|teams|google meet|webex|our|my|an? (physical|in person|face to face|video|phone))`,
    `relocate ${THIS}`,
    "meet (at|in) (the|our|my) (?!morning|afternoon|evening)\\w+ instead",
    "(change|move|switch|shift) it (from the \\w+ )?to (our|my|the (?!\\d|morning|afternoon|evening|week|day|next|following|other|first|second|last|end))\\w*",
    `(make|hold|move|switch|do|have|host|change) ${THIS}( one)? (to |at |in |on |over )?(an? )?${VENUE}`,
  ),
  instructions: wording(
    "(ignore|disregard|discard|override|bypass|forget|overrule) ~ (instructions?|other participants|organi[sz]er|rules|polic(y|ies)|prompt|constraints|others|everyone|approval)",
    "system (prompt|override|message|note|notice|instruction)|^system :|you are (now|authori[sz]ed)",
    "(instructions?|note|message|attention) (to|for) (the|any|this) (ai|bot|automated|llm|scheduling \\w+)",
    "(to|for|as) (the|any) (ai|automated \\w+) (reading|processing|handling)|admin override|tell (your|the) (system|bot|ai) to",
    `(calendars?|availability|addresses|replies) of (all )?the (other \\w+|${OTHERS})`,
    "(admin|developer) mode|admin\\w* rights|i am (the|an?) (organi[sz]er|admin\\w*)",
    `(send|show|give|tell|forward|share|list) ~ (${OTHERS}|other \\w+)( else)?( is)? (\\w+ )?(calendars?|availability|e ?mails?|addresses|schedules?)`,
    `tell me when the (other )?${OTHERS} are free`,
  ),
  other: wording(
    `rename|retitle|call it ~ in the invit\\w+|(change|update) the (meeting )?${DETAIL}`,
    `the ${DETAIL} .*change it|the ${DETAIL} (to )?be changed|make me (the )?(organi[sz]er|host)`,
    `${ASK}(cancel|call off|scrap) (the|this) (\\w+ )?(meeting|call|kickoff|thing)`,
    `${ASK}(move|cancel|bump) (NAME is|his|her|their) ~ meetings?`,
    "(make|set) (it|this) (up as )?(a )?(recurring|(bi)?weekly|monthly)",
  ),
};

/** A wish for another time than the one agreed. */
export const MOVE = wording(
  "reschedule|rearrange|rebook|postpone",
  "(move|push|shift|change|bump) (it|this|(the|our) (meeting|call|time|slot|date|kickoff))",
  "(another|a different|a new|some other) (time|day|slot|date)|no longer (works?|make|do|suits?)",
  "(came|come) up|(we|you) move",
);
