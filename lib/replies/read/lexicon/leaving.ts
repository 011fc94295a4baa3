import { wording } from "./pattern";

const MAIL =
  "(communications?|correspondence|e ?mails?|mails?|messages?|reminders?|notifications?|contact|spam|requests|follow ups?)";
const WRITE = "(e ?mail|mail|contact|writ|messag|send|bother|spamm?|pester|remind|chas)(e|ing)?";
const WHICH_MAIL = `((all|these|those|the|this|your|with|of|any|more|anymore|further|automated|automatic|such) ){1,4}(\\w+ )?${MAIL}`;
const REMOVE = "(removed?|take|took|deleted?|drop|dropped|get|strike|cancel|sign)";
const LIST = "(lists?|database|system|records|mailings?|emails|distribution)";
const UNWILLING =
  "(not (want|wish|like|need|consent|agree)|(rather|prefer) not|prefer to not)( to)?";

export const OPT_OUT = wording(
  "unsubscribed?|opt(ing)?( me)? out|leave me alone|(withdraw|revoke) (my )?consent",
  "^(please )?stop( please| it| this| now)?$|^remove( me)?$|(delete|remove|forget) me( please)?$",
  // Asks us to stop.
  `(stop|quit|cease|refrain from) (${WRITE}|(the \\w+ of )?${WHICH_MAIL})`,
  `${MAIL} (to|must|need to) stop|make (it|them|these \\w+) stop|enough (with|of) (the|these) ${MAIL}`,
  `no (more|further) (of )?(\\w+ )?${MAIL}`,
  // Forbids us to write.
  `(do not|never) (ever )?(e ?mail|contact|message|write to|mail) (me|us|this address)(?! (on|at|before|after|until) )`,
  `(do not|never) ${WRITE} ~ (again|any more|anymore|further)|do not (contact|follow up|reach out)( again| with me| list)?$`,
  `(you (did|would|could|will) not|not to|to not) ${WRITE} (me|us)(?! (on|at|before|after|until|the|a) )`,
  // Does not want our mail.
  `${UNWILLING} (hear from|be (contacted|emailed))|not to be (contacted|emailed)`,
  `(${UNWILLING}|not to)( more| any ?more| longer)? (receive|get|be sent) ~ ${MAIL}`,
  `${UNWILLING} (any )?(more|further|these|your) (of (these|this|them)|(\\w+ )?${MAIL})`,
  // Wants to be forgotten.
  `${REMOVE} (me|us|my \\w+|this \\w+)( address| \\w+ly)? (off|from|out of) ~ (${LIST}|thread|chain|this thing|${MAIL})`,
  `be (removed|taken|deleted) (from|off) ~ ${LIST}|how (do|can) i get off ~ ${LIST}`,
  "(delete|erase|remove|lose) (all )?my (e ?mail|address|data|details|contact|personal)",
);
export const KEEPS_WRITING = wording(
  "(not|never) (want to |wish to |trying to )?(stop|unsubscribe|opt|remove|take)",
);

const TAKE_PART =
  "(attend|assist to|join|participat|com|tak(e|ing) part|be (there|present)|be (at|in|on) (this|the)|mak(e|ing) (it|the \\w+|this one))(e|ing)?";
const MEETING = "(a|the|this|that|any) (\\w+ )?(meeting|call|kickoff|invite|invitation)";
const GO_ON = "(mov(e|ing) forward|proceed(ing)?|go(ing)? ahead|pursu(e|ing)|continu(e|ing))";

/** Declines, when nothing but this meeting is named after it. */
export const FIRM_DECLINE = wording(
  // Says no.
  "declin(e|ing)|(have|^)declined|(must|to|i) refuse|withdraw(ing)?|not interested|no interest",
  "(have|going) to say no|a no from (me|us)|(my|send) regrets|(give|send|tender) my apologies",
  "(will|(have|going|need|like) to|must|am|would) pass(ing)?(?=$| on (this|the|it|that)| this time| for now)|^pass$",
  "(will|to|am) skip(ping)? (this|it|the)|i will skip$|give (it|this( \\w+)?|the (meeting|call)) a (miss|pass)",
  // Leaves.
  "(count|leave) me out|(bow|pull|drop|back|duck|stay)(p?ing)? out|sit(ting)? (this|it)( \\w+)? out",
  "step(ping)? (back|away|aside) from|excuse (me|myself) from|(cancel|resign from) (my )?(participation|attendance)",
  "(take|remove|drop) me (off|from|out of) (the|this) (invite|invitation|meeting|call|attendee|one)",
  `((will|shall)( \\w+ly| therefore)? not( be)?|not going to( be)?|am not|i do not|not planning (to|on)|not (want|wish|need|intend) to|decided not to|rather not|no longer( be)?|refrain from|not be \\w+ for me to) ${TAKE_PART}`,
  // Is not needed.
  "(ahead|proceed|on|meet|continue|it|meeting|call) (without me|in my absence)|not count (on me|me in)",
  "no (need|reason|point|sense) (for|in) me|no need to (include|invite|count) me|not be (involved|part of)",
  "not (think (i|you) )?need (me|to be (there|in|at|on))|am not (needed|required)",
  "not (think|believe) my (attendance|presence|input) is (required|needed|necessary)",
  // Wants no meeting at all.
  `(no|not see (a|any|the)) (need|point|reason) (to meet|(for|to (set up|schedule|arrange|book|have)) ${MEETING})`,
  `not (be )?need(ing)? ${MEETING}|not be needing|(decided|chosen|prefer) (not to|to not) ${GO_ON}`,
  "not be a good use of (your|my|our|anyone is) time",
  "(signed|gone|went|going|go) with (another|a different) (vendor|supplier|provider|firm|agency|company|solution)",
);

/** Declines, unless the writer goes on to name times. */
export const SOFT_DECLINE = wording(
  `(can not|not( be| going to be)? able to|unable to|not possible (for me )?to|not in a position to) ${TAKE_PART}`,
  "^no,? (, )?thanks?( you)?|^i am out$|not (relevant|for me)$|not (a )?(good )?fit for (us|me)",
  "not (think i am |really )?the (right|best|correct) (person|contact)|wrong person",
  "no longer (work|with|involved|on|part|responsible)|(have left|am leaving) the (company|project|team|firm)",
  `not ~ (add|contribute) (much|anything|any value)|not (be )?${GO_ON}|stepping down`,
  `not make (much |any )?sense for me to|not think ${MEETING} (makes sense|is (necessary|needed|useful)|would be)`,
);

export const NOT_DECLINING = wording(
  "(not|never|hate to|rather than) (want to |going to |wish to )?(declin|refus|withdraw|pass|skip|bow|drop|pull|count|leave)\\w*",
);
export const ABOUT_THIS_MEETING =
  /^( (on|at|in|to|of|from|for|with|the|this|that|your|it|one|time|meeting|call|kickoff|reunion|project|invit\w+|altogether|entirely|after|all|now|sorry|thanks|please|next|week|myself|anyway|then|though|joining|attending|coming|being|there|i|am|afraid|unfortunately))*$/;
export const ANOTHER_WAY = wording(
  "in person|on site|physically|on time|to (the|your) office|alone",
);
