import { runInNewContext } from "node:vm";
import { Random } from "../support/random";
import { mangle } from "./mangle";
import type { Parser } from "./parsers";

/** Far beyond any slow machine: this only turns a hang into a failure with a seed. */
const HANG_MS = 20_000;

export interface Findings {
  refused: number;
  /** Case `i` has the seed `seed + i`. */
  crashes: { seed: number; error: string }[];
}

export async function fuzz(parser: Parser, cases: number, firstSeed: number): Promise<Findings> {
  const findings: Findings = { refused: 0, crashes: [] };
  const scope = { parse: parser.parse, text: "" };
  for (let seed = firstSeed; seed < firstSeed + cases; seed++) {
    scope.text = mangle(parser.samples, new Random(seed));
    try {
      await runInNewContext("parse(text)", scope, { timeout: HANG_MS });
    } catch (error) {
      if (parser.refusals?.some((kind) => error instanceof kind)) findings.refused++;
      else findings.crashes.push({ seed, error: (error as Error).stack ?? `${error}` });
    }
  }
  return findings;
}
