import { statementsOf } from "./read/discourse";
import { isExact } from "./read/grammar/hours";
import { intentsOf } from "./read/meaning/intents";
import type { Statement } from "./read/meaning/statement";
import { has, POSITIVE } from "./read/meaning/wording";
import { parse } from "./read/parse";
import { combine } from "./read/resolve/combine";
import { place } from "./read/resolve/place";
import { ZoneResolver } from "./read/resolve/zones";
import { soundsAutomatic } from "./read/text/boilerplate";
import type { Question, Reading, ReplyContext } from "./read/types";

export type { Outcome, Question, Reading, Refused, ReplyContext, Source } from "./read/types";

/** Longer text is not read. Its writer is asked for the times alone. */
export const MAX_REPLY_CHARACTERS = 20_000;

/** The reading of a mail that says nothing about scheduling. */
export function emptyReading(): Reading {
  return {
    outcome: "none",
    free: [],
    blackouts: [],
    sources: [],
    zone: null,
    ignoredRequests: false,
    refused: [],
    wantsAnotherTime: false,
    asksQuestion: false,
    question: null,
  };
}

function asking(reading: Reading, question: Question | null = null): Reading {
  return {
    ...reading,
    outcome: "clarify",
    question: question ?? { about: "unclear", choices: [] },
  };
}

/** Plain numbers and stray words such as "later" are no reason to write back. */
function isAboutTime({ stance, days, hours, clause, sentence }: Statement): boolean {
  if (has(clause.head, ...POSITIVE)) return true;
  if (stance !== "unclear" && stance !== "topic") return true;
  if (days.length === 0 && sentence.clauses.some((other) => has(other.head, "past"))) return false;
  return (
    days.some(({ type }) => type !== "vague" && type !== "elsewhere" && type !== "weekend") ||
    hours.some((h) => !h.weak && h.form !== "vague")
  );
}

/** Reads the new text of a reply. It never offers time that it is not sure the writer offered. */
export function readReply(newText: string, context: ReplyContext): Reading {
  if (newText.length > MAX_REPLY_CHARACTERS) return asking(emptyReading());
  if (soundsAutomatic(newText)) return emptyReading();
  const sentences = parse(newText, context);
  if (!sentences) return asking(emptyReading());

  const { optsOut, declines, ...requests } = intentsOf(sentences);
  const zones = new ZoneResolver(sentences, context);
  const reading: Reading = {
    ...emptyReading(),
    ...requests,
    ignoredRequests: requests.refused.length > 0,
    zone: zones.home,
  };
  if (optsOut) return { ...reading, outcome: "opt_out" };
  if (declines === "firmly") return { ...reading, outcome: "decline" };

  const statements = statementsOf(sentences, Boolean(context.offered?.length));
  const { question, ...times } = combine(place(statements, zones, context), context);
  if (times.free.length > 0) return { ...reading, ...times, outcome: "windows" };
  const leavesRoom = statements.some(
    ({ stance, days, hours }) =>
      (stance === "offer" || stance === "hedged") &&
      (hours.length > 0 || days.some(({ type }) => !/^(option|otherDays|rest)$/.test(type))),
  );
  const { blackouts } = times;
  if (declines && !leavesRoom && !requests.wantsAnotherTime && !blackouts.length)
    return { ...reading, outcome: "decline" };
  const unread = statements.some(
    ({ stance, days, hours }) => stance === "unclear" && days.length > 0 && hours.some(isExact),
  );
  if (question || leavesRoom || unread) return asking({ ...reading, blackouts }, question);
  if (blackouts.length > 0) return { ...reading, blackouts, outcome: "unavailable" };
  return statements.some(isAboutTime) || requests.wantsAnotherTime ? asking(reading) : reading;
}
