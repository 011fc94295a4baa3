import { historyOf, play, shorten } from "./history";

/** History `i` has the seed `seed + i`, so any one can be run again alone. */
export interface Batch {
  histories: number;
  seed: number;
  stopAtFirst: boolean;
}

export interface Summary {
  histories: number;
  violations: number;
  /** Meetings that were verified as booked at some point, and those that ever had an exception. */
  booked: number;
  exceptions: number;
  /** The first failure of each kind, with a shortened history. */
  failures: { promise: string; seed: number; story: string[] }[];
}

export async function playBatch({ histories, seed, stopAtFirst }: Batch): Promise<Summary> {
  const summary: Summary = { histories: 0, violations: 0, booked: 0, exceptions: 0, failures: [] };
  while (summary.histories < histories && !(stopAtFirst && summary.violations > 0)) {
    const history = historyOf(seed + summary.histories++);
    const { failure, booked, exceptions } = await play(history);
    summary.booked += booked;
    summary.exceptions += exceptions;
    if (!failure) continue;
    summary.violations++;
    if (summary.failures.some(({ promise }) => promise === failure)) continue;
    const { story } = await play(await shorten(history, failure), true);
    summary.failures.push({ promise: failure, seed: history.seed, story });
  }
  return summary;
}
