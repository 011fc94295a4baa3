import type { Day, Week } from "../grammar/days";
import { type Hours, isExact, VAGUE, WHOLE_DAY } from "../grammar/hours";
import { type Clause, isTimed } from "./clauses";
import { complete, followsOn } from "./complete";
import { headingStance, stanceInContext } from "./context-stance";
import { type Mention, mentionsOf } from "./mentions";
import { plainAnswer } from "./plain-answer";
import { antecedentsOf, withSharedHours } from "./references";
import { castsDoubt, isRetort, saysNo, saysYes, turnsAround } from "./remarks";
import { isNegative, isOffer, type Stance } from "./stance";
import { clauseBefore, type ParsedSentence, type Statement, timeFollows } from "./statement";
import { has, isStrange, mentions } from "./wording";

const SAYS_FREE = /(free|open|clear|flexible|available|fine|good|ok|yours|works)( |$)/;

/** Whether later weekdays lie in the week that this statement names. "What a week!" names none. */
function setsWeek({ week, stance, clause }: Statement): boolean {
  if (!week || week.of === -1 || week.of === "same") return false;
  if (isOffer(stance) || stance === "topic") return !has(clause.head, "past");
  return (
    week.of !== 0 && (stance === "unclear" || (stance === "crowded" && has(clause.head, "crowded")))
  );
}

/** The time that a limit rules out: "not before 11" rules out the day until 11. */
function beyond(limit: Hours): Hours {
  const ends =
    limit.form === "from"
      ? { start: 0, end: limit.start }
      : { start: limit.end, end: WHOLE_DAY.end };
  return { ...limit, ...ends, form: "range" };
}

function onDay(day: Day): Mention {
  return { days: [day], hours: [] };
}

function restate(
  statements: readonly Statement[],
  from: (stance: Stance) => boolean,
  to: Stance,
): void {
  for (const statement of statements) if (from(statement.stance)) statement.stance = to;
}

/** Follows a reply from clause to clause, where later words can change what earlier ones meant. */
class Discourse {
  readonly statements: Statement[] = [];
  /** The statements of the last clause that named or shared a day. */
  private last: Statement[] = [];
  private heading: Stance | null = null;
  private week: Week | undefined;
  /** The sentence that announced a correction which has not been made yet. */
  private amendedIn = -Infinity;
  /** The sentence whose next time is in doubt: "If my trip is off, ...". */
  private doubtedIn = -1;

  constructor(private sentence: ParsedSentence) {}

  read(sentence: ParsedSentence, next: ParsedSentence | undefined): void {
    this.sentence = sentence;
    for (const clause of sentence.clauses) {
      if (has(clause.head, "retract")) {
        restate(
          this.statements.filter((s) => s.sentence === this.last[0]?.sentence),
          isOffer,
          "topic",
        );
      }
      if (has(clause.terms, "amend")) this.amendedIn = sentence.index;
      if (castsDoubt(clause, sentence)) this.readDoubt(clause);
      else if (!isTimed(clause)) this.readRemark(clause);
      if (isTimed(clause)) this.readTimes(clause);
    }
    const heading = headingStance(sentence, next);
    const isProse =
      !sentence.listed && sentence.clauses.some((c) => isTimed(c) && c.stance !== "bare");
    if (heading || isProse) this.heading = heading;
  }

  /** How many sentences ago a day was last spoken of. */
  private get distance(): number {
    return this.sentence.index - (this.last[0]?.sentence.index ?? -Infinity);
  }

  private get amending(): boolean {
    return this.sentence.index - this.amendedIn <= 1;
  }

  private readDoubt(clause: Clause): void {
    const leads = timeFollows(clause, this.sentence);
    const reach = leads || clause.joint === "if" ? 0 : 1;
    if (this.distance <= reach) restate(this.last, isOffer, "hedged");
    else if (leads) this.doubtedIn = this.sentence.index;
    else if (clause.stance === "hedged" && !isTimed(clause))
      this.push({ days: [], hours: [] }, "hedged", clause);
  }

  /** A clause with no time may pass judgement on the last one, or on the times that we offered. */
  private readRemark(clause: Clause): void {
    const { joint, head } = clause;
    const [before] = this.last;
    if (joint === "if" || joint === "unless") return;
    if (joint === "except" || (joint === "but" && has(head, "anchor"))) {
      // "Except for my standup" takes away time that we cannot place.
      const names = head.some(isStrange) || !has(head, "plain");
      if (this.distance === 0 && names) this.add([{ days: [], hours: [VAGUE] }], "busy", clause);
    } else if (saysNo(clause, this.sentence)) this.readNo(clause);
    else if (saysYes(clause)) this.readYes(clause);
    else if (
      this.distance === 1 &&
      before?.sentence.text.endsWith("?") &&
      isRetort(this.sentence)
    ) {
      restate(this.last, (stance) => stance === "bare", "topic");
    }
  }

  private readNo(clause: Clause): void {
    const [before] = this.last;
    if (!before) {
      const refuses = has(clause.head, "not") && !has(clause.head, "attend");
      if (refuses) this.push(onDay({ type: "option", pick: "all" }), "busy", clause);
      return;
    }
    const adjoins = this.distance === 0;
    const unfinished = adjoins || (!before.sentence.listed && !/[.!]$/.test(before.sentence.text));
    const digresses = !adjoins && before.hours.length > 0 && this.sentence.clauses.some(({ head }) => head.some(isStrange));
    const answers =
      (before.stance === "topic" || (before.stance === "bare" && unfinished)) && !digresses;
    const takesBack =
      turnsAround(clause, this.sentence, adjoins) && clause.joint !== "because" && clause.joint !== "open";
    if (this.distance <= 1 && (answers || takesBack))
      restate(this.last, (s) => isOffer(s) || s === "topic", "busy");
  }

  private readYes(clause: Clause): void {
    const { sentence } = this;
    const [before] = this.last;
    const timed = sentence.clauses.filter(isTimed);
    const free = mentions(clause.head, SAYS_FREE);
    const otherwise = has(
      [...clause.head, ...(clauseBefore(clause, sentence)?.head ?? [])],
      "otherwise",
    );
    if (free && otherwise && before && isNegative(before.stance)) {
      const oneDay =
        before.hours.length > 0 &&
        this.statements.every((s) => s === before || !isNegative(s.stance));
      this.add([onDay({ type: oneDay ? "same" : "rest" })], "offer", clause);
    } else if (free && timed.length > 0 && timed.every(({ joint }) => joint === "except")) {
      this.push(onDay({ type: "every" }), "offer", clause);
    } else if (
      before &&
      this.distance <= 1 &&
      !sentence.text.endsWith(":") &&
      !timeFollows(clause, sentence)
    ) {
      const { head, joint } = before.clause;
      const raised = (has(head, "topic", "whereabouts") || joint === "if") && !has(head, "not");
      if (raised) restate(this.last, (stance) => stance === "topic", "offer");
    }
  }

  private readTimes(clause: Clause): void {
    const { sentence, heading } = this;
    const found = mentionsOf(clause.terms);
    let stance = stanceInContext(clause, { sentence, heading, before: this.last.at(-1) });
    const verdict = sentence.clauses[sentence.clauses.indexOf(clause) + 1];
    if ((stance === "aside" || stance === "unclear") && (verdict?.joint === "so" || verdict?.joint === "and") && !verdict.head.some(isStrange) && !isTimed(verdict)) {
      // "The kids are home on Friday, so that's out."
      if (verdict.joint === "so" && saysNo(verdict, sentence) && !has(verdict.head, "past")) stance = "busy";
      const exact = found.every(({ hours }) => hours.some(isExact));
      if (stance === "unclear" && exact && !has(clause.head, "not") && verdict.head[0]?.text === "that" && saysYes(verdict)) stance = "offer";
    }
    if (stance === "aside" || this.isIdle(found, stance, clause)) return;
    const doubted =
      this.doubtedIn === sentence.index && isOffer(stance) && !has(clause.terms, "otherwise");
    this.doubtedIn = -1;
    this.add(found, doubted ? "hedged" : stance, clause);
  }

  /** "Late", "lunch" and "after that" matter only where they qualify something. */
  private isIdle(found: readonly Mention[], stance: Stance, clause: Clause): boolean {
    if (found.some(({ days }) => days.length > 0)) return false;
    const hours = found.flatMap((mention) => mention.hours);
    if (hours.every(followsOn)) {
      return (
        stance === "offer" &&
        !isNegative(this.last.at(-1)?.stance) &&
        !has(clause.terms, "also", "free")
      );
    }
    const settled = this.last.some((s) => isOffer(s.stance) && s.hours.some((h) => isExact(h) || h.form === "from"));
    const remarks = /^(that|it)$/.test(clause.head[0]?.text ?? "") && hours.every(({ form }) => form === "part");
    if (settled && remarks && !isNegative(stance)) return true;
    
    if (hours.some(({ form }) => form !== "vague")) return false;
    if (stance === "offer" && settled && clause.joint !== "but") return true;
    if (
      has(clause.head, "good", "free", "prefer", "only") ||
      /^(but|except|if)$/.test(clause.joint ?? "")
    )
      return false;
    return stance === "unclear" || stance === "hedged" || this.distance > 1;
  }

  private add(found: readonly Mention[], stance: Stance, clause: Clause): void {
    const earlier = [...this.statements];
    const around = {
      before: this.distance <= 2 ? this.last.at(-1) : undefined,
      amending: this.amending,
    };
    const added = found
      .map((mention, index) => complete(mention, clause, { ...around, sibling: found[index - 1] }))
      .flatMap((mention) => this.pushWithLimits(mention, stance, clause));
    for (const statement of added)
      statement.antecedents = antecedentsOf(statement, this.last, earlier);
    if (isOffer(stance) && this.replacesLast(clause))
      restate(this.last.slice(-1), isOffer, "topic");
    this.amendedIn = -Infinity;
    this.week = added.find(setsWeek)?.week ?? this.week;
    if (added.some((s) => s.days.length > 0 || s.antecedents.length > 0)) this.last = added;
  }

  private replacesLast(clause: Clause): boolean {
    if (has(clause.terms, "also") || clause.joint === "or" || clause.joint === "and") return false;
    const opener = clauseBefore(clause, this.sentence);
    const lead = opener && !isTimed(opener) ? opener.head : [];
    return (
      this.amending ||
      has([...lead, ...clause.head.slice(0, 2)], "actually") ||
      mentions(clause.terms, /^instead$/)
    );
  }

  /** A limit rules time out whatever the clause says, so it becomes a statement of its own. */
  private pushWithLimits(mention: Mention, stance: Stance, clause: Clause): Statement[] {
    const limits = mention.hours.filter((hours) => hours.limit);
    if (limits.length === 0 || stance === "foreign") return [this.push(mention, stance, clause)];
    const rest = mention.hours.filter((hours) => !hours.limit && hours.form !== "allDay");
    const offers = isOffer(stance) && (mention.days.length > 0 || rest.length > 0);
    const kept = offers
      ? [this.push({ ...mention, hours: rest.length ? rest : limits }, stance, clause)]
      : [];
    return [...kept, this.push({ ...mention, hours: limits.map(beyond) }, "busy", clause)];
  }

  private push(mention: Mention, stance: Stance, clause: Clause): Statement {
    const week = mention.week ?? this.week;
    const statement = {
      ...mention,
      week,
      stance,
      clause,
      sentence: this.sentence,
      antecedents: [],
    };
    this.statements.push(statement);
    return statement;
  }
}

/** What the reply says about time, in the order in which it says it. */
export function statementsOf(sentences: readonly ParsedSentence[]): Statement[] {
  if (!sentences[0]) return [];
  const discourse = new Discourse(sentences[0]);
  sentences.forEach((sentence, index) => discourse.read(sentence, sentences[index + 1]));
  const { statements } = discourse;
  restate(statements, isOffer, "offer");
  return statements.length > 0 ? withSharedHours(statements) : plainAnswer(sentences);
}
