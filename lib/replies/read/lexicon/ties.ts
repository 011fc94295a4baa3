import { oneOf, wording } from "./pattern";

// Whatever takes an offer back has to reach for it: by a pronoun, a piece of time, a duty, a
// condition or a contrast. Those words are few, unlike the errands that they come with.

const EDGE = "(first|last|second|latter|front|back|tail|earlier|later|early|odd|whole|final)";
const PIECE = "(half|hours?|part|bit|end|stretch|portion|chunk|\\d+ minutes)";
const SPAN = "(bit|while|spell|moment|stretch|minute|(few|couple of|\\d+) \\w+|(half )?(an )?hour)";
const MOVE = "(leave|leaving|go|off|out|away|finish|start|be|arrive|arriving)";
const SPEAK =
  "(say|admit|confess|apologi[sz]e|thank|tell|warn|mention|send|reply|read|check|eat|dash|run$)";
const STILL = "( (do|will|would|also|still|just|may|might|only|really))*";
const PROVISO = oneOf(`once as_soon_as until assuming contingent conditional pending
  less_(?!under|than|so|of)\\w+ outside around`);
const OTHER_TIMES = oneOf(`in_between between_the_two in_(the_)?other_times?
  in_the_(morning|afternoon|evening)`);

/** A piece of time that the reply does not place. */
export const PORTION = wording(
  `(the|that|an) ${EDGE} ${PIECE}(?! of (the|your|my) (?!day|morning|afternoon))`,
  "(most|part|parts|some|half|much|start|end|middle|chunk|bit|top) of (it|that|then|there)",
  "(at|off|towards?|near|in) the (start|end|middle|beginning)(?! of)",
  "(?<!am about |am )(half|mid|part) ?way through|some (point|stage)|in and out|on and off",
  "(somewhere|sometime|some time) in|(?<!(it|me|us|like|want|\\w+time|anywhere) )in there$",
  `(out|off|away|gone|me) for (an? )?(\\w+ )?${SPAN}`,
  "(a|an|one|my) (\\w+ )?(break|interruption)|(hour|minutes) (off|before|after)|overruns?",
  `${MOVE} (a (bit|little|touch) )?(early|late|earlier|later)`,
  "(only|just) for (an?|one|two|three|\\d+|half an) (hours?|minutes)",
  "(bit|little|hour|minutes) (earlier|later)|(may|might) ~ at that (hour|time)",
);

/** Something else that the writer has to do. */
export const DUTY = wording(
  `(i|we)${STILL} ((have|need|ought|got|have yet) to|must) (?!${SPEAK}\\b)\\w+`,
  "i (would|just|still) need",
  "i (am|will be)( \\w+)? (due|expected|needed|wanted|required|supposed|meant)",
  "(?<!(you|nobody|one) )(needs?|wants?|claims?) me",
);

/** Something that the writer did not know when they made the offer. */
export const DISCOVERY = wording(
  "(?<!not (that i )?)(forgot(?! to)|forgotten|double booked)|remembered|reminded|reminds me",
  "reali[sz]ed|noticed|spotted|overlooked|misread|turns out|(was|were|did) until",
  "just (seen|saw|found|heard|got|been|had|rang|called|told)",
  "second thoughts?|closer \\w+|on reflection|was looking at",
  "wrong (day|date|week|month|calendar|diary)",
);

/** Something that has only now happened. */
export const NEWS = wording("(has|have|is) (just|since|now) \\w+");

/** A warning not to rely on the offer yet. */
export const RESERVATION = wording(
  "^(those|these) are (my|all|the) (\\w+ )?(commitments|meetings|appointments|conflicts|busy|blocked)",
  "hold (off|fire)|wait (for my|until i)",
  "(not|never) (book|confirm|send|fix|lock|write|set) ~ (yet|ink|stone)",
  "pencil(led)? only|only pencil\\w*|on paper|touch wood|more or less|just about$",
  "^do not (?!worry|mind|sweat)\\w+ (it|that)$|final say|all being well",
  "(^|(am|only|about|say|like) )[1-9]\\d%$|[1-9]\\d% (sure|certain|chance|likely)",
  "not (rely|bank|count) on (it|that)",
);

/** The times are someone else's, or known only from them. */
export const HEARSAY = wording(
  "on behalf of|(speaking|writing|answering|replying)( only| just)? for (?!myself|me)\\w+|not mine",
  "according to (?!my|the calendar|your)\\w+|so i (thought|am told|hear)",
  "^(says|said) \\w+|^(he|she) (says|tells me)$",
);

/** The hours may be on a clock that the reply does not name. */
export const OTHER_CLOCK = wording(
  "(west|east) coast|in (your|my) (time )?zone|hours? (behind|ahead)(?! (of )?you)",
);

/** How a time is said again, and the words that put it on another clock. */
export const RESTATES = wording(
  "^(i (think|believe|make) )?(that|it|this)? ?(is|would be|will be|should be|makes it)",
  "^(being|i make|(that )?makes( it)?(?= \\d| noon))",
);
export const ON_OTHER_CLOCK = wording(
  "for you|here|(my|your) (end|side)|where (i am|you are)",
  "for (the )?\\w+ (folks|office|team|side|people)|for those|on (my|your) clock|^your \\d\\S*",
);

/** How a phrase opens or ends when it hangs on the clause before it, and limits it. */
export const LIMITER = wording(
  `^${PROVISO}`,
  "^(in between|between|at least|for(?! me)|with (an?|one|some))",
  "(willing|allowing|permitting|excepted|aside|apart|notwithstanding|anyway|at least)$",
  "^(that is|i mean)$",
);

/** Says what lies on either side of the hours offered. */
export const BESIDE = wording(
  "^((right |straight )?after|before|then|later|earlier|that i am|other times?|otherwise)",
  `^${OTHER_TIMES}( \\w+ly)? (i|is|it|we|there)`,
  "(after|before) (that|this|then)|afterwards?|beforehand|(before|after)$",
);

/** A pronoun that stands for nothing, for what is over, or for the meeting itself. */
export const EMPTY_POINTER = wording(
  "(it|that|this) ((is|has) been|was|is (an?|my|our|so|such|the only|when|why|\\w+ing))",
  "(it|that) is (not (more|much)|\\w+ season|what|how|me|(right|just) (after|before))",
  "(those|these) are (my|the only)",
  "(it|that|this) (way|(will |would |should )?(give|leave|let|allow|help)s?)",
  "(it|that) ((will|would|should) be|is) (\\w+ )?(good|great|nice|lovely|ideal|fine|ok|perfect)",
);

/** How the meeting will be held, which leaves its time alone. */
export const ARRANGEMENTS = wording(
  "agenda|link|invite|invitation|slides|deck|attach\\w+|cc|copied|parking|bring(ing)?",
  "camera|video|audio|voice|zoom|teams|noise|captions|signal|wifi|typos?|english",
  "dial\\w*|in person|remotely|online|by phone|from home",
  "(from|on) (the|my) (car|train|airport|desk|phone|mobile|office)",
);

export const COURTESY = wording(
  "thanks?|sorry (for|about|to|if|again)|sorry$|apolog\\w+|excuse|appreciate\\w*|kindly",
  "hope|hoping|forward|regards|greetings|congrat\\w+|enjoy|luck",
  "let (me|us) know|can not wait|no (worries|rush|pressure|problem|need)",
);

/** Past tenses that tell what happened. Any other may tell what was arranged for the days ahead. */
export const OVER = wording(
  "last|yesterday|since|did you|you asked|(have not|never) (had|seen)",
  "(was|were)(?! (just |only )?(given|booked|told|asked|put|moved|supposed|meant|going|looking))",
  "missed|enjoyed|loved|met|spoke|scored|saw you|mentioned|wrote|sent|got back|went|spent",
  "talked|discussed|tried",
  "(arrived|came|died|happened|landed|opened|started|finished|shipped|launched|broke|fell) on",
);

/** What people call the meeting that they are asked about, or the asking. */
export const MEETING = wording(
  "meeting|call|chat|kick ?off|session|discussion|conversation|catch ?up|sync|intro|demo|review",
  "interview|walk ?through|follow ?up|workshop|briefing|debrief|consultation|check in|handover",
  "planning|presentation|training|purpose|same|time|timing|dates?|schedul\\w+|availability",
  "appointment|exchange|visit|talk|videocall|reunion|coffee|agenda",
  "calendar|diary|question|request|invitation|e ?mail|mail|message",
  "me|myself|you|us|my (part|side|end)",
);
