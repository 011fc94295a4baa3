import type { Refused } from "../types";
import { wording } from "./pattern";

const ASK =
  "(^|, |: |- |please |kindly |and |also |just |so |to |(you|we) (\\w+ )?|let us |then |now |ahead and )";
const LENGTH =
  "(\\d+(\\.\\d)?|an?|one|two|three|half an|fifteen|twenty|thirty|forty five|ninety) (- )?(full )?(minutes|hours?)";
const ROLE =
  "(colleagues?|boss|manager|assistant|partner|team|director|lead|head|cto|cfo|ceo|vp|lawyer|counsel|deputy|intern|co ?founder|engineer|accountant|wife|husband)";
const PERSON = `(NAME|him|her|everyone|every attendee|someone|somebody|mrs?|ms|dr|mark|legal|finance|hr|(my|our|the) (\\w+ )?${ROLE})`;
const GUEST_LIST = "(the|this|that) (\\w+ )?(invit\\w+|meeting|call|list|thread|one|kickoff)";
export const REQUESTS: Record<Refused, RegExp> = {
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
    `(get|have) ${PERSON} ~ (added|invited|included|removed|on the (call|invite))`,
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
    "(make|hold|move|switch|do|have|host|change) (it|this|the \\w+) (to |at |in |on |over )?(an? )?(in person|zoom|teams|google meet|webex|(our|my) (\\w+ )?(offices?|place|site|premises|building))",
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
export const MOVE = wording(
  "reschedule|rearrange|rebook|postpone|(move|push|shift|change|bump) (it|this|(the|our) (meeting|call|time|slot|date|kickoff))",
  "(another|a different|a new|some other) (time|day|slot|date)|no longer (works?|make|do|suits?)|(came|come) up|(we|you) move",
);
