import { anyOf, named } from "../grammar/phrases";

export const PART = named({
  morning: "all|the_whole|the_entire|whole? morning|forenoon; in the am",
  afternoon: "all|the_whole|the_entire|whole? afternoon; in the pm; pm",
  evening: "all|the_whole|the_entire|whole? evening",
});
export const HABITUAL_PART = named({
  morning: "mornings; any|every|each weekday? morning",
  afternoon: "afternoons; any|every|each weekday? afternoon",
  evening: "evenings; any|every|each weekday? evening",
});
export const WORDED = named({
  allDay: `during|during_the? all|whole|full|entire the? day long?
    any|whatever|whichever time|hour|slot; whenever; at? any point
    during? normal|regular|usual? business|working|office|work hours; throughout the day`,
  afterThat: "after|from that|then|which on|onwards?; afterwards|afterward|thereafter",
  beforeThat: "before|until|up_to that|then; beforehand",
  vague: `
    early|late|later|earlier in? the? morning|afternoon|evening|day|mornings|afternoons
    mid|most_of|part_of|some_of|much_of in? the? morning|afternoon|evening|day|mornings|afternoons
    after|before|around|over|at|during|until? lunch|lunchtime|lunch_time
    after|before|around|over|at|during|until? lunch_hour|breakfast|dinner|teatime
    first|last thing; end|start|beginning|middle|half of the? day|morning|afternoon; eod|cob
    first|second half; after|before work|school|hours; early|late|later|earlier
    close of business|play; half a? day
    half one|two|three|four|five|nine|ten|eleven|twelve|1|2|3|4|5|9|10|11|12; the? usual time|slot
    same time|slot as; out|outside of? hours`,
});

const ARRIVE = "arrive|land|get_in|get_back|be_back|am_back";
const MUST = "have_to|need_to|must|will_have_to|will_need_to";
const WE_MUST = "we_are|we|we_can|it|it_is|have_to|need_to|must";
/** What stands before a clock time, by what it makes of that time. */
export const LEADS = named({
  earliest: `not|nothing|never|not_anything before|until|earlier_than; no earlier|sooner than
    i? ${ARRIVE} at|by|around; back at|by|from|after; not ${ARRIVE} until|before
    the? earliest i can do|start|make is; at_the? earliest at|from|start
    am? not online|in|around|there until|before
    can|do|will|could not start|begin|join before|until`,
  latest: `not|nothing|never after|past|later_than|beyond; no later than
    hard stop|out at|of|is_at
    ${MUST} shoot|dash|head|nip|duck|slip|jump|hop|get|run|sign|log|be off|out|away at|by
    have_to|need_to|must bounce|split|scoot|stop|disappear at|by; ending|finishing latest at|by?
    am|be finished|done|off_the_call by
    have_to|need_to|must? leave|finish|go at_the? latest by|at; at_the? latest by|at
    gone|out|away by; ending|finishing|end no later than
    ${MUST}? leave|go|run|dash|drop|drop_off|head_out|head_off|be_gone at|by
    ${WE_MUST} be? done|finished|finish|finishes|wrap_up|wrapped_up|wrap|end|ends by|before|at
    ${WE_MUST} be? over|out|off|away|out_the_door|out_of_here by|before|at
    finishing|ending|finish|finished|done|leaving|ends by; latest finish|end
    a? cutoff|cut_off of|at; need_to|have_to be off by; i? always|usually? leave|sign_off|stop at
    am gone at; am|be? leaving at
    i? leave|am_leaving|am_off|clock_off|knock_off|log_off|sign_off|head_out|head_off|fly_out at`,
  from: `after|from|past|post|since|later_than; starting|beginning at|from?; as of|from
    as early as; is not until`,
  until: "before|until|up_to|up_until|earlier_than|prior_to|as_late_as",
  by: "by",
  between: "in? between; bet",
  at: "at|around|about|at_around|at_about|say",
});
export const ROUGHLY = anyOf(`about|around|approx|approximately|roughly|say|like|my; the hours of
  in hours; the interval; ore|h|kl|klo|godz`);
export const BEFORE_LUNCH = anyOf(
  "before|until|up_to lunch|lunchtime|lunch_time (|,|-? at|around?",
);
export const NOON_HOUR = anyOf("the? noon|midday hour");
export const THROUGH = anyOf(
  "-|to|until|through|up_to|up_until|upto|às|à|bis|alle|tot; right|straight? through to|until",
);
/** What stands after a clock time and leaves one side of it open. */
export const OPEN_END = named({
  from: `onwards|onward; or|and later|after|onwards; at the very? earliest; earliest|+
    to|until|- the? end_of_day|end_of_the_day|eod|close|cob`,
  until: "or|and earlier; at the very? latest; latest",
});

const SHIFT = "(move|change|switch|shift|push|reschedule|swap)";
/** After these words, "from Tuesday to Thursday" is an old time and a new one, and no range. */
export const MOVES = new RegExp(
  `\\b${SHIFT} (it|this|that|us|me|my|(the|our|my) \\w+)( back| forward)?$`,
);
