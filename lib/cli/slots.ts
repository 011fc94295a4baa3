import { blockers, smallestChanges } from "@/lib/slots/changes";
import { explainSlot } from "@/lib/slots/explain";
import { problemSchema } from "@/lib/slots/problem-schema";
import { findStarts, rankSlots } from "@/lib/slots/search";
import type { Problem } from "@/lib/slots/types";
import { iso } from "@/lib/time/intervals";
import { CliError } from "./cli-error";
import { answerJsonLines } from "./json-lines";

const SHORTEST_SUGGESTION_MINUTES = 15;

function solve(problem: Problem): object {
  const ranked = rankSlots(problem, Infinity);
  const answer = {
    starts: findStarts(problem).map(iso),
    ranked: ranked.map(({ start }) => iso(start)),
  };
  const [best] = ranked;
  if (best) return { ...answer, why: explainSlot(best), optionalIds: best.optionalIds };

  const changes = smallestChanges(problem, {
    minDurationMinutes: SHORTEST_SUGGESTION_MINUTES,
    horizon: problem.range.end,
    substitutes: [],
  });
  return {
    ...answer,
    blockers: blockers(problem),
    changes: changes.map((c) => ({ ...c, slot: [iso(c.slot.start), iso(c.slot.end)] })),
  };
}

export async function main(args: string[]): Promise<void> {
  if (args.length > 0) {
    throw new CliError("slots takes no arguments. Send it JSON lines on standard input.");
  }
  await answerJsonLines(problemSchema, solve);
}
