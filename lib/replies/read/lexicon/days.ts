import type { Week } from "../grammar/days";
import { anyOf, named, numbered, Phrases } from "../grammar/phrases";

export const WEEKDAYS =
  numbered(`monday|mon; tuesday|tue|tues|tu; wednesday|wed|weds; thursday|thu|thur|thurs|thrs;
  friday|fri; saturday|sat; sunday|sun`);
export const PLURALS = numbered(
  "mondays; tuesdays; wednesdays; thursdays; fridays; saturdays; sundays",
);
export const WHICH = named({
  this: "this; this|the? coming|upcoming",
  next: "next",
  last: "last; this past",
  every: "every|any|each|all|both|either; any|each|both|either of the",
});
export const RELATIVE = new Phrases([
  [{ offset: -1 }, "yesterday"],
  [{ offset: 0 }, "today"],
  [{ offset: 1 }, "tomorrow"],
  [{ offset: 2 }, "the? day after tomorrow"],
]);
export const WEEKS = new Phrases<{ of: Week["of"] }>([
  [{ of: -1 }, "last week"],
  [{ of: 0 }, "this|the_current week"],
  [{ of: 1 }, "the? next week; the|this? coming|upcoming week"],
  [{ of: 2 }, "the? week after next"],
  [{ of: "following" }, "the? following week; the week after that?"],
  [{ of: "first" }, "the? first week; week one"],
  [{ of: "second" }, "the? second week; week two"],
  [{ of: "same" }, "that|the|the_same|my? week"],
]);
export const WHOLE = anyOf("all; all|the_whole|the_rest|rest of; the? whole|entire; throughout");
export const WEEK_OF = anyOf("the? week of|commencing|beginning|starting; w/c");
export const WORDED = named({
  every: `any|every|each|whichever|whatever week|working|work|business? day|weekday|weeknight|date
    all the? working|business? days|weekdays; weekdays|daily
    any of the|those|these two|three|four|five? days; not mind which|what day
    you? pick|choose|name a|the day; no matter which|what day`,
  otherDays: "any|every|all|all_the|the? other|remaining two|three|four? day|days|weekday|weekdays",
  rest: `the? rest|remainder of the|my? week; everything|anything|anywhere|all else
    any|all other time|times`,
  same: "that|the_same|same day|date; the? rest|remainder of the|that day",
  both: `both|either|those|these|these_two|those_two day|days|dates; in both cases; on both|either
    on any|either|both|each|all of them; on? all two|three|four|five days
    either|both|any of those|these days`,
  weekend: "the|this|next? weekend|weekends",
  vague: `early|late|later|earlier|mid in|on_in? the|this|next? week; midweek
    the? first|last two|three|four|few|2|3|4|couple_of days
    most|some|certain days|mornings|afternoons; most|much|part|some|half of the|this|next week
    the? end|start|beginning|middle|top of the|this|next? week
    the? first_half|second_half|latter_half|first_part|back_half|back_end of the|this|next? week
    the? next few|couple_of|two days|weeks; the? next|following day; the day|one after|before
    a|one week later|earlier; the? whole? first|second|last week of|in; the third week
    the following|first|second|third|last monday|tuesday|wednesday|thursday|friday
    a|one|two|a_few|a_couple_of days a|per week
    a week on|from monday|tuesday|wednesday|thursday|friday|today|tomorrow
    every other monday|tuesday|wednesday|thursday|friday
    monday|tuesday|wednesday|thursday|friday after_next|week`,
  elsewhere: `next|this month|quarter|year
    the? end|start|beginning|middle of the|this|next? month|quarter|year
    another|a_different|some_other day|week|date; the week before|prior; the previous week
    in a|two|three|2|3|a_few|a_couple_of week|weeks|days|month|months; this time of the? year
    after|before easter|christmas|the_holidays; good|black friday; easter|whit|cyber monday
    this morning|afternoon|evening; last night`,
});
export const EITHER_SIDE = anyOf("on? either side of_that|of_it?");
export const THESE_DAYS = anyOf("any of these|those two|three|four|five? days");
export const THE_REST = anyOf("the rest");
export const THROUGH = anyOf("-|to|through|until|through_to|up_to and_including?");
export const OPENERS = named({
  after: "after",
  from: "from|starting|starting_from|starting_on|as_of|as_from|not_before|not_until",
  before: "before|prior_to",
  until: "until|through|up_to|up_until|by|no_later_than|up_to_and_including|until_and_including",
});
export const ONWARDS = anyOf("onwards|onward|forward; or|and later|after|beyond");
