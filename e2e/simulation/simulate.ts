import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Batch, Summary } from "./batch";
import { bundleThread } from "./bundle";
import type { Safeguard } from "./safeguards";

interface Options {
  histories: number;
  seed: number;
  /** The totals are the same for any number of threads. */
  threads?: number;
  /** Runs on a core that lacks this safeguard, until the first violation. */
  without?: Safeguard;
}

// Nearly all that a decision allocates dies young.
const LIMITS = { maxYoungGenerationSizeMb: 192 };

export async function simulate({
  histories,
  seed,
  threads = 1,
  without,
}: Options): Promise<Summary> {
  const program = await bundleThread(without);
  const share = Math.ceil(histories / threads);
  const batches = Array.from({ length: Math.ceil(histories / share) }, (_, index): Batch => ({
    histories: Math.min(share, histories - index * share),
    seed: seed + index * share,
    stopAtFirst: without !== undefined,
  }));
  const summaries = await Promise.all(
    batches.map(async (workerData): Promise<Summary> => {
      const thread = new Worker(program, {
        eval: true,
        execArgv: [],
        workerData,
        resourceLimits: LIMITS,
      });
      return (await once(thread, "message"))[0];
    }),
  );
  return summaries.reduce(combine);
}

function combine(a: Summary, b: Summary): Summary {
  const known = new Set(a.failures.map(({ promise }) => promise));
  return {
    histories: a.histories + b.histories,
    violations: a.violations + b.violations,
    booked: a.booked + b.booked,
    exceptions: a.exceptions + b.exceptions,
    failures: [...a.failures, ...b.failures.filter(({ promise }) => !known.has(promise))],
  };
}
