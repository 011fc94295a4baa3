import { wording } from "./pattern";

const MAIL =
  "(communications?|correspondence|e ?mails?|mails?|messages?|reminders?|notifications?|contact|spam|requests)";
const WRITE = "(e ?mail|mail|contact|writ|messag|send|bother|spamm?|pester|remind|chas)(e|ing)?";
export const OPT_OUT = wording(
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
  "(removed?|take|took|deleted?|drop|dropped|get) (me|my \\w+|this \\w+)( address)? (off|from|out of) ~ (lists?|database|system|records|mailings?|emails)",
  "be (removed|taken|deleted) (from|off) ~ (lists?|database|mailings?)",
  "(delete|erase|remove|lose) (all )?my (e ?mail|address|data|details|contact|personal)",
  "how (do|can) i get off ~ list|(remove|delete|take) my (name|details|address|e ?mail) (from|off) ~ list",
);
export const KEEPS_WRITING = wording(
  "(not|never) (want to |wish to |trying to )?(stop|unsubscribe|opt|remove|take)",
);

const TAKE_PART =
  "(attend|join|participat|com|tak(e|ing) part|be there|mak(e|ing) (it|the \\w+|this one))(e|ing)?";
export const FIRM_DECLINE = wording(
  "(count|leave) me out|(bow|bowing|pull|pulling|drop|dropping|back|backing) out|sit(ting)? (this|it)( one| round| meeting| call)? out",
  "declin(e|ing)|(have|^)declined|withdraw(ing)?|not interested|no interest|(will|to|must|am|would) pass(ing)?(?=$| on (this|the|it|that)| this time| for now)|^pass$|step(ping)? (back|away|aside) from",
  "(ahead|proceed|on|meet|continue|it|meeting|call) without me|(will|to|am) skip(ping)? (this|it|the)|give (it|this( one)?) a miss",
  `(will not( be)?|not going to( be)?|am not|not planning (to|on)|not (want|wish|need|intend) to|decided not to|rather not|no longer( be)?) ${TAKE_PART}`,
  "no (need|reason|point) (for|in) me|not (think i )?need (me|to be (there|in|at|on))|am not (needed|required)|(my|send) regrets|no need to (include|invite|count) me|not count (on me|me in)|please excuse me from|cancel my (participation|attendance)|(no|not see (a|any|the)) (need|point|reason) (to meet|for (a|the|this) (meeting|call))|(have|going) to say no|not be (involved|part of)",
  "(take|remove|drop) me (off|from|out of) (the|this) (invite|invitation|meeting|call|attendee)",
  "(duck|ducking|stay) out|(decided|chosen) not to (move forward|proceed|go ahead|pursue|continue)|no need (to (set up|schedule|arrange|book|have)|for) (a|the|this) (call|meeting)",
  "not be a good use of (your|my|our|anyone is) time|(signed|gone|went|going|go) with (another|a different) (vendor|supplier|provider|firm|agency|company|candidate|solution)",
);
export const SOFT_DECLINE = wording(
  `(can not|not( be| going to be)? able to|unable to|not possible (for me )?to|not in a position to) ${TAKE_PART}`,
  "^no,? (, )?thanks?( you)?|not (think i am |really )?the (right|best|correct) (person|contact)|wrong person|not (relevant|for me)$",
  "no longer (work|with|involved|on|part|responsible)|(have left|am leaving) the (company|project|team|firm)|^i am out$",
  "(not|never) ~ (add|contribute) (much|anything|any value)|not (a )?(good )?fit for (us|me)|not (be )?(moving forward|proceeding|going ahead|pursuing)",
  "not make (much |any )?sense for me to (be|join|attend|take part)|no (point|sense) (in )?(me|my) (joining|attending|being)",
);
export const NOT_DECLINING = wording(
  "(not|never|hate to|rather than) (want to |going to |wish to )?(declin|withdraw|pass|skip|bow|drop|pull|count|leave|go ahead)\\w*",
);
export const ABOUT_THIS_MEETING =
  /^( (on|at|in|to|of|from|for|the|this|that|your|it|one|time|meeting|call|kickoff|project|invit\w+|altogether|entirely|after|all|now|sorry|thanks|please|next|week|myself|anyway|then|though|joining|attending|coming|being|there|i|am|afraid|unfortunately))*$/;
export const ANOTHER_WAY = wording(
  "in person|on site|physically|on time|to (the|your) office|alone",
);
