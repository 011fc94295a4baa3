import { clip, intersect, type Interval, merge, subtract } from "@/lib/time/intervals";
import { dateRange } from "@/lib/time/zones";
import { isNegative } from "../meaning/context-stance";
import { has, mentions } from "../meaning/stance";
import type { Statement } from "../meaning/statement";
import type { Question, ReplyContext, Source } from "../types";
import type { Placed } from "./place";

export interface Combined {
  free: Interval[];
  blackouts: Interval[];
  sources: Source[];
  question: Question | null;
}

const GENERAL = new Set(["week", "every", "rest", "otherDays", "open"]);

function isGeneral({ days, hours, antecedents }: Statement): boolean {
  if (days.length > 0) return days.some((day) => GENERAL.has(day.type));
  return antecedents.length > 0 ? antecedents.some(isGeneral) : hours.length > 0;
}

function hasHours({ hours, days }: Statement): boolean {
  return hours.some(({ form }) => form !== "allDay") || days.some(({ type }) => type === "option");
}

function corrects({ sentence }: Statement): boolean {
  return sentence.clauses.some((clause) => has(clause.head, "amend", "actually", "retract"));
}

/** Whether `detail` says which hours of the day `offer` meant, rather than adding to it. */
function narrows(detail: Statement, offer: Statement, later: boolean): boolean {
  if (!hasHours(detail) || detail.clause === offer.clause) return false;
  const { terms } = detail.clause;
  if (later && has(terms, "only")) return !has(terms, "also");
  if (offer.hours.length === 0 && !isGeneral(offer)) return !hasHours(offer);
  if (!later || has(terms, "prefer", "also") || detail.joint === "or" || detail.joint === "and")
    return false;
  if (!hasHours(offer)) return detail.joint === "but" || detail.antecedents.includes(offer);
  return isGeneral(offer) && detail.joint === "but" && !isGeneral(detail);
}

/** "Next week works" only sets the scene when particular days follow. */
function setsScene({ statement }: Placed, offers: readonly Placed[]): boolean {
  const vague =
    statement.days.every((day) => day.type === "week" && !day.whole) && !statement.hours.length;
  const emphatic = mentions(statement.clause.head, /wide|completely|totally|entirely/);
  const particular = offers
    .slice(offers.findIndex((o) => o.statement === statement) + 1)
    .filter((o) => !isGeneral(o.statement) && o.statement.clause !== statement.clause);
  return vague && !emphatic && particular.some((o) => !has(o.statement.clause.terms, "prefer"));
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
  if (yes.joint === "except") return true;
  if (offerIsLater) {
    const span =
      no.days.some(({ type }) => type === "span") && no.stance === "busy" && yes.joint !== "but";
    return (
      (finer && !span) ||
      (no.stance !== "busy" && no.stance !== "crowded") ||
      (corrects(yes) && yes.sentence !== no.sentence)
    );
  }
  if (no.stance === "busy" || corrects(no)) return false;
  if (no.stance === "hedged")
    return (finer && !has(no.clause.head, "pending")) || has(no.clause.terms, "also");
  return broad || (finer && (no.sentence === yes.sentence || has(no.clause.head, "crowded")));
}

interface Weighed {
  intervals: Interval[];
  doubt: Question | null;
}

/** What is left of one offer once everything else in the reply is taken into account. */
function weigh(offer: Placed, all: readonly Placed[], context: ReplyContext): Weighed {
  let { intervals, doubt } = offer;
  const position = all.indexOf(offer);
  all.forEach((other, index) => {
    const { stance } = other.statement;
    if (stance === "offer" && narrows(other.statement, offer.statement, index > position)) {
      const days = other.dates.map((date) => dateRange(date, date, context.participantZone));
      intervals = subtract(intervals, days);
    }
    if (stance === "offer" || stance === "foreign" || stance === "topic") return;
    const clash = intersect(intervals, other.intervals).length > 0;
    if (!clash || survives(offer, other, position > index)) return;
    if (stance === "unclear") doubt ??= { about: "unclear", choices: [intervals] };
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
