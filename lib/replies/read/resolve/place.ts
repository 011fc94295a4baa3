import { type Interval, merge, sameInterval } from "@/lib/time/intervals";
import { instantAt, type LocalDate, localTime } from "@/lib/time/zones";
import type { Day } from "../grammar/days";
import { type Hours, WHOLE_DAY, WORKDAY } from "../grammar/hours";
import { has } from "../meaning/wording";
import type { ParsedSentence, Statement } from "../meaning/statement";
import type { Question, ReplyContext } from "../types";
import { Calendar, type Dates, mondayOf } from "./calendar";
import { ZoneResolver } from "./zones";

/** A statement on the calendar. */
export interface Placed {
  statement: Statement;
  dates: LocalDate[];
  /** All the time that it may mean. */
  intervals: Interval[];
  /** What must be asked before the intervals can be relied on. */
  doubt: Question | null;
}

const MOST_CHOICES = 5;
const UNKNOWN: Dates = { dates: [], certain: false };

function same(a: readonly Interval[], b: readonly Interval[]): boolean {
  return (
    a.length === b.length &&
    a.every((interval, index) => !!b[index] && sameInterval(interval, b[index]))
  );
}

function ask(about: Question["about"], choices: Interval[][]): Question {
  return { about, choices: choices.slice(0, MOST_CHOICES) };
}

/** Places statements on the calendar one after another, since later ones refer to earlier ones. */
export class Placer {
  readonly zones: ZoneResolver;
  private readonly calendar: Calendar;
  private readonly offered: Interval[];
  private readonly datesOf = new Map<Statement, Dates>();
  private readonly placed: Placed[] = [];

  constructor(
    sentences: readonly ParsedSentence[],
    private readonly context: ReplyContext,
  ) {
    this.calendar = new Calendar(context);
    this.zones = new ZoneResolver(sentences, context);
    this.offered = context.offered ?? [];
  }

  place(statement: Statement): Placed {
    const placed = this.amongOffered(statement) ?? this.onCalendar(statement);
    this.placed.push(placed);
    return placed;
  }

  private dateOf({ start }: Interval): LocalDate {
    return localTime(start, this.context.participantZone).date;
  }

  private pick(day: Day): Interval[] {
    if (day.type !== "option") return [];
    if (day.pick === "all") return this.offered;
    if (day.pick === "only") return this.offered.length === 1 ? this.offered : [];
    if (day.pick === "last") return this.offered.slice(-1);
    if (day.pick !== "others") return this.offered.slice(day.pick - 1, day.pick);
    return this.offered.filter(
      (slot) => !this.placed.some(({ intervals }) => intervals.some((i) => sameInterval(i, slot))),
    );
  }

  /** "The second one", or a time that identifies one of the times that we offered. */
  private amongOffered(statement: Statement): Placed | null {
    const { days, hours, antecedents } = statement;
    let picks = days.map((day) => this.pick(day));
    if (
      days.length === 0 &&
      antecedents.length === 0 &&
      hours.length > 0 &&
      statement.stance === "offer"
    ) {
      picks = hours.map(({ form, start, end, zones }) =>
        this.offered.filter((slot) => {
          const { minutes } = localTime(slot.start, zones?.[0] ?? this.context.participantZone);
          return form === "part"
            ? minutes >= start && minutes < end
            : form === "at" && minutes === start;
        }),
      );
      if (picks.some((slots) => slots.length !== 1)) return null;
    } else if (
      days.length === 0 ||
      days.some((day) => day.type !== "option") ||
      hours.some((h) => h.form !== "allDay")
    )
      return null;
    const intervals = picks.flat();
    const dates = intervals.map((slot) => this.dateOf(slot));
    this.datesOf.set(statement, { dates, certain: dates.length > 0 });
    const missed = picks.some((slots) => slots.length === 0);
    return {
      statement,
      dates,
      intervals,
      doubt: missed
        ? ask(
            "unclear",
            this.offered.map((slot) => [slot]),
          )
        : null,
    };
  }

  private resolve(day: Day, statement: Statement): Dates {
    const { calendar } = this;
    const recent = this.placed.at(-1)?.dates.at(-1);
    const monday = statement.week ? calendar.monday(statement.week, recent) : null;
    const workdays = (week: LocalDate | null): Dates => ({
      dates: calendar.within(calendar.workdays, week),
      certain: true,
    });
    switch (day.type) {
      case "weekday":
      case "date":
      case "relative":
        return this.preferOffered(calendar.single(day, monday), day);
      case "span":
        return calendar.span(day, monday);
      case "open":
        return calendar.open(day, monday);
      case "week": {
        const week = calendar.monday(day, recent);
        if (week && statement.stance === "busy" && !statement.hours.length)
          calendar.lostWeeks.add(week);
        return week ? workdays(week) : { ...workdays(null), certain: day.whole };
      }
      case "every":
        return workdays(monday);
      case "rest":
      case "otherDays": {
        const spoken = this.placed.filter(
          (p) =>
            day.type === "otherDays" ||
            (p.statement.stance !== "busy" && p.statement.stance !== "crowded"),
        );
        const named = new Set(
          spoken
            .filter((p) => !p.statement.days.some((d) => d.type === "week"))
            .flatMap((p) => p.dates),
        );
        const thatWeek = statement.sentence.words.includes("of the week")
          ? mondayOf(recent ?? calendar.dates[0] ?? calendar.today)
          : null;
        return {
          dates: workdays(monday ?? thatWeek).dates.filter((date) => !named.has(date)),
          certain: true,
        };
      }
      case "same":
      case "both":
        return this.inherited(statement);
      case "option":
        return {
          dates: this.pick(day).map((slot) => this.dateOf(slot)),
          certain: this.pick(day).length > 0,
        };
      case "weekend":
        return {
          dates: calendar.dates.filter((date) => !calendar.workdays.includes(date)),
          certain: statement.stance !== "offer",
        };
      case "vague":
        return { dates: statement.stance === "offer" ? [] : calendar.workdays, certain: false };
      case "elsewhere":
        return UNKNOWN;
    }
  }

  private preferOffered(found: Dates, day: Day): Dates {
    const offered = found.dates.filter((date) =>
      this.offered.some((slot) => this.dateOf(slot) === date),
    );
    return !found.certain && day.type === "weekday" && offered.length === 1
      ? { dates: offered, certain: true }
      : found;
  }

  private inherited({ antecedents }: Statement): Dates {
    const found = antecedents.map((earlier) => this.datesOf.get(earlier) ?? UNKNOWN);
    return {
      dates: found.flatMap((f) => f.dates),
      certain: found.length > 0 && found.every((f) => f.certain),
    };
  }

  private daysOf(statement: Statement): Dates {
    const { days, antecedents, stance, hours } = statement;
    const found = days.map((day) => this.resolve(day, statement));
    if (found.length > 0)
      return { dates: found.flatMap((f) => f.dates), certain: found.every((f) => f.certain) };
    if (antecedents.length > 0) return this.inherited(statement);
    if (stance !== "offer")
      return {
        dates: hours.length ? this.calendar.dates : [],
        certain: hours.some((h) => h.habitual || h.limit || h.form !== "at"),
      };
    const excepts = statement.sentence.clauses.some(({ joint }) => joint === "except");
    const general = hours.some((h) => h.habitual || (h.form === "allDay" && excepts));
    return general ? this.resolve({ type: "every" }, statement) : UNKNOWN;
  }

  /** The stretch of a day that some hours mean. A refusal reaches to the edges of the day. */
  private stretch(hours: Hours, statement: Statement): Hours {
    const offers = statement.stance === "offer";
    const edges = offers ? WORKDAY : WHOLE_DAY;
    if (hours.form === "afterThat" || hours.form === "beforeThat") {
      const anchor = statement.antecedents[0]?.hours.at(-1);
      const after = hours.form === "afterThat";
      if (!anchor || anchor.form === "vague" || (anchor.form === "at" && after && offers))
        return { ...hours, ...WHOLE_DAY, form: "vague" };
      return {
        ...anchor,
        form: "range",
        start: after ? anchor.end : edges.start,
        end: after ? edges.end : anchor.start,
      };
    }
    if (hours.form === "allDay") return { ...hours, ...edges };
    if (hours.form === "from") return { ...hours, end: edges.end };
    if (hours.form === "until" || (hours.form === "part" && hours.start === WORKDAY.start))
      return { ...hours, start: edges.start };
    return hours;
  }

  private onCalendar(statement: Statement): Placed {
    const found = this.daysOf(statement);
    this.datesOf.set(statement, found);
    const returns =
      has(statement.clause.head, "back") && statement.stance === "crowded" && found.certain;
    const dates = returns
      ? this.calendar.dates.filter((date) => date < (found.dates[0] ?? ""))
      : [...new Set(found.dates)];
    // "Until Wednesday noon" names a moment, not an hour of each day.
    const edge =
      statement.days.some(({ type }) => type === "open") &&
      statement.hours.some((h) => h.form === "at" || (h.form === "part" && !h.habitual));
    const written =
      statement.hours.length && !returns && !edge
        ? statement.hours
        : [{ form: "allDay", ...WORKDAY } as const];
    const stretches = written.map((hours) => this.stretch(hours, statement));
    const on = (days: readonly LocalDate[], reading: number): Interval[] =>
      merge(
        stretches.flatMap((hours) => {
          const zones = this.zones.candidates(statement, hours.zones);
          const zone = zones[reading] ?? zones[0] ?? this.context.participantZone;
          return days.map((date) => ({
            start: instantAt(date, hours.start, zone),
            end: instantAt(date, hours.end, zone),
          }));
        }),
      );
    const zoneCounts = stretches.map(
      (hours) => this.zones.candidates(statement, hours.zones).length,
    );
    const readings = Array.from({ length: Math.max(1, ...zoneCounts) }, (_, reading) =>
      on(dates, reading),
    );
    const [first = []] = readings;
    let doubt: Question | null = null;
    if (!found.certain)
      doubt = ask(
        "date",
        dates.map((date) => on([date], 0)),
      );
    else if (
      (edge && statement.stance === "offer") ||
      stretches.some((h) => h.form === "vague" || h.start >= h.end)
    )
      doubt = ask("time", []);
    else if (zoneCounts.includes(0)) doubt = ask("zone", []);
    else if (readings.some((reading) => !same(reading, first))) doubt = ask("zone", readings);
    else doubt = this.restatementDoubt(statement, dates, first);
    return {
      statement,
      dates,
      intervals: this.narrowedToOffered(statement, dates) ?? merge(readings.flat()),
      doubt,
    };
  }

  /** "Tuesday works", in answer to a time on Tuesday, accepts that time and not the whole day. */
  private narrowedToOffered(
    { stance, hours, days }: Statement,
    dates: LocalDate[],
  ): Interval[] | null {
    const named = days.every(
      ({ type }) => type === "weekday" || type === "date" || type === "relative",
    );
    const slots = dates.map((date) => this.offered.filter((slot) => this.dateOf(slot) === date));
    return stance === "offer" && named && !hours.length && slots.every((s) => s.length)
      ? slots.flat()
      : null;
  }

  private restatementDoubt(
    { restated }: Statement,
    [date]: LocalDate[],
    meant: Interval[],
  ): Question | null {
    const zone = restated?.zones?.[0];
    if (!restated || !zone || !date) return null;
    const agrees = meant.some(
      ({ start }) => localTime(start, zone).minutes % 720 === restated.start % 720,
    );
    const other = {
      start: instantAt(date, restated.start, zone),
      end: instantAt(date, restated.end, zone),
    };
    return agrees ? null : ask("zone", [meant, [other]]);
  }
}
