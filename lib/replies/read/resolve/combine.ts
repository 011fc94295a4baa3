import { clip, intersect, type Interval, merge, subtract } from "@/lib/time/intervals";
import { dateRange } from "@/lib/time/zones";
import { isExact } from "../grammar/hours";
import { isNegative } from "../meaning/stance";
import { has, mentions } from "../meaning/wording";
import type { Statement } from "../meaning/statement";
import type { Question, ReplyContext, Source } from "../types";
import type { Placed } from "./place";

export interface Combined {
  free: Interval[];
  blackouts: Interval[];
  sources: Source[];
  question: Question | null;
}

const REGRET =
  /\b(forgot|forgotten|reali[sz]ed?|remembered|noticed|just (saw|seen|found|heard|learned)|turns out|update|edit)\b/;
const GENERAL = new Set(["week", "every", "rest", "otherDays", "open"]);

function isGeneral({ days, hours, antecedents }: Statement): boolean {
  if (days.length > 0) return days.some((day) => GENERAL.has(day.type));
  return antecedents.length > 0 ? antecedents.some(isGeneral) : hours.length > 0;
}

function hasHours({ hours, days }: Statement): boolean {
  return hours.some(({ form }) => form !== "allDay") || days.some(({ type }) => type === "option");
}

function corrects({ sentence }: Statement): boolean {
  return (
    REGRET.test(sentence.words) ||
    sentence.clauses.some((clause) => has(clause.head, "amend", "actually", "retract"))
  );
}

/** Whether `detail` says which hours of the day `offer` meant, rather than adding to it. */
function narrows(detail: Statement, offer: Statement, later: boolean): boolean {
  if (!hasHours(detail) || detail.clause === offer.clause) return false;
  const { terms } = detail.clause;
  if (later && has(terms, "only")) return !has(terms, "also");
  if (offer.hours.length === 0 && !isGeneral(offer)) return !hasHours(offer);
  if (
    !later ||
    has(terms, "prefer", "also") ||
    detail.clause.joint === "or" ||
    detail.clause.joint === "and"
  )
    return false;
  if (detail.refines) return detail.antecedents.includes(offer);
  if (!hasHours(offer)) return detail.clause.joint === "but" || detail.antecedents.includes(offer);
  return isGeneral(offer) && detail.clause.joint === "but" && !isGeneral(detail);
}

/** "Next week works" or "later in the week is better" only sets the scene for particular days. */
function setsScene({ statement, intervals }: Placed, offers: readonly Placed[]): boolean {
  const { days, hours, clause } = statement;
  const particular = offers.filter(
    (other) =>
      other.statement.clause !== clause &&
      other.intervals.length > 0 &&
      !isGeneral(other.statement),
  );
  const placeless =
    days.length > 0 &&
    days.every(
      ({ type }) =>
        /^(vague|elsewhere|weekend)$/.test(type) || (type === "option" && !intervals.length),
    );
  if (placeless) return offers.some((other) => other.intervals.length > 0 && !other.doubt);
  const weekOnly =
    days.length > 0 && days.every((day) => day.type === "week" && !day.whole) && !hours.length;
  const emphatic =
    mentions(clause.head, /wide|completely|totally|entirely/) || has(clause.terms, "also");
  return (
    weekOnly &&
    !emphatic &&
    particular.some(
      (other) =>
        !has(other.statement.clause.terms, "prefer") ||
        !mentions(clause.head, /^i am |^(any|anything)$/),
    )
  );
}

/** Whether an offer names a gap in a broader refusal: "Tuesday is packed, but 4-5 is free". */
function survives(offer: Placed, refusal: Placed, offerIsLater: boolean): boolean {
  const [yes, no] = [offer.statement, refusal.statement];
  const remainder =
    no.days.some(({ type }) => type === "rest" || type === "otherDays") ||
    has(no.clause.terms, "otherwise") ||
    mentions(no.clause.terms, /^(the )?(rest|remainder)/);
  if (remainder) return !isGeneral(yes) || !offerIsLater;
  if (
    no.stance === "unclear" &&
    ((offerIsLater && no.days.length === 0) || no.days.some(({ type }) => type === "open"))
  )
    return true;
  if (
    no.stance === "unclear" &&
    isGeneral(no) && !hasHours(no) &&
    !subtract(offer.intervals, refusal.intervals).length
  )
    return true;
  if (no.days.some(({ type }) => type === "vague")) return !isGeneral(yes);
  if (
    isGeneral(yes) &&
    !(offerIsLater && hasHours(yes) && !hasHours(no) && isGeneral(no) && no.stance === "crowded")
  ) {
    return (
      no.stance === "crowded" &&
      has(no.clause.head, "crowded") &&
      isGeneral(no) &&
      !hasHours(no) &&
      offerIsLater
    );
  }
  const broad = isGeneral(no) && !hasHours(no);
  const finer = broad || (hasHours(yes) && !hasHours(no));
  if (yes.clause.joint === "except") return true;
  const exact = yes.hours.length > 0 && yes.hours.every(isExact);
  const loose =
    no.hours.length > 0 &&
    no.hours.every(({ form }) => form === "vague" || (form === "part" && no.stance !== "busy"));
  const vague = no.hours.every(({ form }) => form === "vague") && no.clause.joint !== "but";
 if ((exact || (vague && hasHours(yes) && no.stance !== "busy")) && loose && no.clause.joint !== "except" && !corrects(no)) return true;
  if (
    exact &&
    (offerIsLater || no.stance === "unclear") &&
    (isGeneral(no) || (no.stance === "unclear" && no.days[0]?.type === "span")) &&
    !no.hours.some((hours) => hours.limit)
  )
    return true;
  if (offerIsLater) {
    const span =
      no.days.some(({ type }) => type === "span") &&
      no.stance === "busy" &&
      yes.clause.joint !== "but";
    return (
      (finer && !span) ||
      (no.stance !== "busy" && no.stance !== "crowded") ||
      (corrects(yes) && yes.sentence !== no.sentence)
    );
  }
  if (no.stance === "busy" || corrects(no)) return false;
  if (no.stance === "hedged")
    return (finer && !has(no.clause.head, "pending")) || has(no.clause.terms, "also");
  return broad || (finer && !has(no.clause.head, "not"));
}

interface Weighed {
  intervals: Interval[];
  doubt: Question | null;
}

/** What is left of one offer once everything else in the reply is taken into account. */
function weigh(offer: Placed, all: readonly Placed[], context: ReplyContext): Weighed {
  const position = all.indexOf(offer);
  const detailed = all.filter(({ statement }, index) => statement.stance === "offer" && narrows(statement, offer.statement, index > position));
  const detailedDays = detailed.flatMap(({ dates }) => dates.map((date) => dateRange(date, date, context.participantZone)));
  let intervals = subtract(offer.intervals, detailedDays);
  let { doubt } = offer;
  all.forEach((other, index) => {
    const { stance } = other.statement;
    
    if (stance === "offer" || stance === "foreign" || stance === "topic") return;
    const clash = intersect(intervals, other.intervals).length > 0;
    if (!clash || survives(offer, other, position > index)) return;
    // "The dentist at 2" has a start and no end.
    const endless = stance === "crowded" && other.statement.hours.some(({ form }) => form === "at");
    if (endless && !offer.statement.hours.some(({ form }) => form === "at"))
      doubt ??= { about: "time", choices: [] };
    else if (stance === "unclear") doubt ??= { about: "unclear", choices: [intervals] };
    else if (
      other.doubt &&
      (other.doubt.about !== "date" || other.statement.days.length > 0) &&
      stance !== "hedged"
    ) {
      doubt ??= { about: other.doubt.about, choices: [] };
    } else intervals = subtract(intervals, other.intervals);
  });
  return { intervals, doubt };
}

/** Weighs offers against refusals and doubts. One unanswered doubt about an offer voids them all. */
export function combine(placed: readonly Placed[], context: ReplyContext): Combined {
  const { start, end } = dateRange(context.from, context.to, context.organizerZone);
  const range = { start: Math.max(start, context.receivedAt), end };
  const offers = placed.filter(({ statement }) => statement.stance === "offer");
  const weighed = offers
    .filter((offer) => !setsScene(offer, offers))
    .map((offer) => ({
      ...weigh(offer, placed, context),
      sentence: offer.statement.sentence.text,
    }));
  const refusals = placed.filter(({ statement }) => isNegative(statement.stance));
  const doubt =
    weighed.find((offer) => offer.doubt)?.doubt ??
    (offers.length ? null : refusals.find((refusal) => refusal.doubt?.choices.length)?.doubt);
  const sources = doubt
    ? []
    : weighed.flatMap(({ intervals, sentence }) =>
        clip(intervals, range).map((interval) => ({ interval, sentence })),
      );
  const free = merge(sources.map((source) => source.interval));
  const ruledOut = refusals
    .filter((refusal) => !refusal.doubt)
    .flatMap((refusal) => refusal.intervals);
  const choices =
    doubt?.choices.map((choice) => clip(choice, range)).filter((choice) => choice.length) ?? [];
  return {
    free,
    blackouts: subtract(clip(ruledOut, range), free),
    sources,
    question: doubt ? { about: doubt.about, choices } : null,
  };
}
