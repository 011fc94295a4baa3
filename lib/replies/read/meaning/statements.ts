import type { Day, Week } from "../grammar/days";
import { type Hours, VAGUE, WHOLE_DAY } from "../grammar/hours";
import type { Clause } from "./clauses";
import {
  castsDoubt,
  headingStance,
  isNegative,
  isTimed,
  saysNo,
  saysYes,
  stanceInContext,
} from "./context-stance";
import { type Mention, mentionsOf } from "./mentions";
import { antecedentsOf } from "./references";
import { has, isStrange, mentions, type Stance } from "./stance";
import type { ParsedSentence, Statement } from "./statement";

const EVERY_DAY: Day = { type: "every" };

function isOffer({ stance }: Statement): boolean {
  return stance === "offer" || stance === "bare";
}

/** The time that a limit rules out: "not before 11" rules out the day until 11. */
function beyond(limit: Hours): Hours {
  const ends =
    limit.form === "from"
      ? { start: 0, end: limit.start }
      : { start: limit.end, end: WHOLE_DAY.end };
  return { ...limit, ...ends, form: "range" };
}

/** Follows a reply from clause to clause, where later words can change what earlier ones meant. */
class Discourse {
  statements: Statement[] = [];
  /** The statements of the last clause that had a time and was no aside. */
  private last: Statement[] = [];
  private heading: Stance | null = null;
  private week: Week | undefined;
  /** A correction that was announced and has not been made yet. */
  private amending: ParsedSentence | null = null;
  private doubted: ParsedSentence | null = null;

  read(sentence: ParsedSentence, next: ParsedSentence | undefined): void {
    for (const clause of sentence.clauses) {
      if (has(clause.head, "retract"))
        this.withdraw(this.statements.filter((s) => s.sentence === this.last[0]?.sentence));
      if (has(clause.terms, "amend")) this.amending = sentence;
      if (castsDoubt(clause, sentence)) this.doubt(clause, sentence);
      else if (!isTimed(clause)) this.readVerdict(clause, sentence);
      if (isTimed(clause)) this.add(mentionsOf(clause.terms), clause, sentence);
    }
    const heading = headingStance(sentence, next);
    const isProse =
      !sentence.listed &&
      sentence.clauses.some((clause) => isTimed(clause) && clause.stance !== "bare");
    if (heading || (isProse && this.heading !== "hedged")) this.heading = heading;
    else if (isProse && !sentence.listed) this.heading = null;
  }

  private withdraw(statements: readonly Statement[]): void {
    for (const statement of statements.filter(isOffer)) statement.stance = "topic";
  }

  private distance(sentence: ParsedSentence): number {
    return sentence.index - (this.last[0]?.sentence.index ?? -Infinity);
  }

  private doubt(clause: Clause, sentence: ParsedSentence): void {
    const later = sentence.clauses.slice(sentence.clauses.indexOf(clause) + 1).some(isTimed);
    const reach = later || clause.joint === "if" ? 0 : 1;
    if (this.distance(sentence) <= reach) {
      for (const statement of this.last.filter(isOffer)) statement.stance = "hedged";
    } else if (later) this.doubted = sentence;
    else if (clause.stance === "hedged" && !isTimed(clause))
      this.push({ days: [], hours: [] }, "hedged", clause, sentence);
  }

  /** A clause with no time may pass judgement on the last one, or on the times that we offered. */
  private readVerdict(clause: Clause, sentence: ParsedSentence): void {
    const distance = this.distance(sentence);
    const [before] = this.last;
    const turns = sentence.clauses.some(
      (c) =>
        c.joint === "but" ||
        has(c.head, "actually", "amend") ||
        mentions(c.head, /^(unfortunately|sadly|alas)$/),
    );
    const timeFollows = sentence.clauses.slice(sentence.clauses.indexOf(clause) + 1).some(isTimed);
    if (clause.joint === "if" || clause.joint === "unless") return;
    if (clause.joint === "except" || (clause.joint === "but" && has(clause.head, "anchor"))) {
      if (
        (distance === 0 && !has(clause.head, "plain")) ||
        (distance === 0 && clause.head.some(isStrange))
      )
        this.add([{ days: [], hours: [VAGUE] }], clause, sentence, "busy");
    } else if (saysNo(clause, sentence)) {
      const open =
        before &&
        /^(topic|bare)$/.test(before.stance) &&
        (distance === 0 || !before.sentence.listed);
      const takesBack =
        turns &&
        (distance === 0 || !timeFollows) &&
        clause.joint !== "because" &&
        clause.joint !== "open";
      const asked = before?.stance === "topic" || before?.sentence.text.endsWith("?");
      if (distance <= 1 && ((open && asked) || takesBack)) {
        for (const statement of this.last)
          if (isOffer(statement) || statement.stance === "topic") statement.stance = "busy";
      } else if (!before && has(clause.head, "not") && !has(clause.head, "attend")) {
        this.push({ days: [{ type: "option", pick: "all" }], hours: [] }, "busy", clause, sentence);
      }
    } else if (saysYes(clause)) this.readYes(clause, sentence);
  }

  private readYes(clause: Clause, sentence: ParsedSentence): void {
    const [before] = this.last;
    const excepts = sentence.clauses.some((c) => c.joint === "except" && isTimed(c));
    const others = sentence.clauses.some((c) => c !== clause && isTimed(c) && c.joint !== "except");
    const otherwise =
      has(clause.head, "otherwise") ||
      has(sentence.clauses[sentence.clauses.indexOf(clause) - 1]?.head ?? [], "otherwise");
    const free = mentions(
      clause.head,
      /(free|open|clear|flexible|available|fine|good|ok|yours|works)( |$)/,
    );
    if (otherwise && free && isNegative(before?.stance)) {
      const oneDay =
        this.statements.every((s) => !isNegative(s.stance) || s.clause === before?.clause) &&
        this.last.length === 1 &&
        before?.hours.length;
      this.add(
        [{ days: [{ type: oneDay ? "same" : "rest" }], hours: [] }],
        clause,
        sentence,
        "offer",
      );
    } else if (excepts && !others && free)
      this.push({ days: [EVERY_DAY], hours: [] }, "offer", clause, sentence);
    else if (
      before?.stance === "topic" &&
      this.distance(sentence) <= 1 &&
      !sentence.text.endsWith(":")
    ) {
      const later = sentence.clauses.slice(sentence.clauses.indexOf(clause) + 1).some(isTimed);
      const raised = has(before.clause.head, "topic", "whereabouts") || before.joint === "if";
      if (!later && raised && !has(before.clause.head, "not"))
        for (const statement of this.last) statement.stance = "offer";
    }
  }

  private push(
    mention: Mention,
    stance: Stance,
    clause: Clause,
    sentence: ParsedSentence,
  ): Statement {
    const week = mention.week ?? this.week;
    const statement: Statement = {
      ...mention,
      week,
      stance,
      clause,
      sentence,
      joint: clause.joint,
      antecedents: [],
    };
    this.statements.push(statement);
    return statement;
  }

  private add(found: Mention[], clause: Clause, sentence: ParsedSentence, given?: Stance): void {
    let stance =
      given ??
      stanceInContext(clause, { sentence, before: this.last.at(-1), heading: this.heading });
    const stray = found.every(
      ({ days, hours }) => !days.length && hours.every((h) => h.form === "vague"),
    );
    if (stance === "aside" || (stance === "unclear" && stray && clause.joint !== "but")) return;
    if (
      this.doubted === sentence &&
      (stance === "offer" || stance === "bare") &&
      !has(clause.terms, "otherwise")
    )
      stance = "hedged";
    this.doubted = null;
    const earlier = [...this.statements];
    const added = found.flatMap((mention) =>
      this.split(this.completed(mention, clause, sentence), stance, clause, sentence),
    );
    for (const statement of added)
      statement.antecedents = antecedentsOf(statement, this.last, earlier);
    if (this.replacesLast(clause, sentence) && added.some(isOffer))
      this.withdraw(this.last.slice(-1));
    this.amending = null;
    const scope = added.find((s) => s.week && s.stance !== "busy" && s.stance !== "foreign")?.week;
    if (scope && !(stance === "crowded" && !has(clause.head, "crowded"))) this.week = scope;
    if (added.some((s) => s.days.length || s.antecedents.length) || !this.last.length)
      this.last = added;
  }

  private replacesLast(clause: Clause, sentence: ParsedSentence): boolean {
    if (has(clause.terms, "also") || clause.joint === "or" || clause.joint === "and") return false;
    if (this.amending) return sentence.index - this.amending.index <= 1;
    const opener = sentence.clauses[sentence.clauses.indexOf(clause) - 1];
    const announced = opener && !isTimed(opener) && has(opener.head, "actually");
    return (
      !!announced || has(clause.head.slice(0, 2), "actually") || mentions(clause.terms, /^instead$/)
    );
  }

  /** Fills in "same time", and the hours that a corrected day keeps. */
  private completed(mention: Mention, clause: Clause, sentence: ParsedSentence): Mention {
    const echoes =
      has(clause.terms, "sameHours") || mentions(clause.terms, /^(same \w+|likewise|ditto)/);
    const keeps = echoes || (this.amending && this.distance(sentence) <= 2);
    if (mention.hours.length || !keeps) return mention;
    const hours = this.last.at(-1)?.hours;
    return { ...mention, hours: hours ?? (echoes ? [VAGUE] : []) };
  }

  /** A limit rules time out whatever the clause says, so it becomes a statement of its own. */
  private split(
    mention: Mention,
    stance: Stance,
    clause: Clause,
    sentence: ParsedSentence,
  ): Statement[] {
    const limits = mention.hours.filter((hours) => hours.limit);
    if (limits.length === 0 || stance === "foreign")
      return [this.push(mention, stance, clause, sentence)];
    const rest = mention.hours.filter((hours) => !hours.limit && hours.form !== "allDay");
    const offers =
      (stance === "offer" || stance === "bare") && (mention.days.length > 0 || rest.length > 0);
    const kept = offers
      ? [this.push({ ...mention, hours: rest.length ? rest : limits }, stance, clause, sentence)]
      : [];
    return [
      ...kept,
      this.push({ ...mention, hours: limits.map(beyond) }, "busy", clause, sentence),
    ];
  }
}

/** What the reply says about time, in the order in which it says it. */
export function statementsOf(sentences: readonly ParsedSentence[]): Statement[] {
  const discourse = new Discourse();
  sentences.forEach((sentence, index) => discourse.read(sentence, sentences[index + 1]));
  const { statements } = discourse;
  for (const statement of statements) if (statement.stance === "bare") statement.stance = "offer";
  if (statements.length > 0) return statements;
  // With no time named, a plain yes answers the mail's one offer.
  const clauses = sentences.flatMap((sentence) =>
    sentence.clauses.map((clause) => ({ clause, sentence })),
  );
  const yes = clauses.find(({ clause }) => saysYes(clause));
  if (!yes) {
    const [unplaced] = clauses.filter(
      ({ clause }) => has(clause.head, "anchor") && has(clause.head, "good", "free", "prefer"),
    );
    return unplaced
      ? [{ ...unplaced, days: [], hours: [VAGUE], stance: "hedged", joint: null, antecedents: [] }]
      : [];
  }
  const reserved = clauses.some(
    ({ clause }) =>
      clause.joint === "but" || isNegative(clause.stance) || clause.stance === "hedged",
  );
  const pick = mentions(yes.clause.head, /^(all|both|either|any)$/) ? "all" : "only";
  return [
    {
      ...yes,
      days: [{ type: "option", pick }],
      hours: [],
      stance: reserved ? "hedged" : "offer",
      joint: null,
      antecedents: [],
    },
  ];
}
