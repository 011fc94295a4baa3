import { historyOf, play, shorten } from "./history";

export interface Summary {
  histories: number;
  violations: number;
  /** Meetings that were verified as booked at some point, and those that ever had an exception. */
  booked: number;
  exceptions: number;
  /** The first failure of each kind, with its seed and a shortened history. */
  reports: string[];
}

/** History `i` has the seed `seed + i`, so any one can be run again alone. */
export async function simulate(histories: number, seed: number, { stopAtFirst = false } = {}): Promise<Summary> {
  const summary: Summary = { histories: 0, violations: 0, booked: 0, exceptions: 0, reports: [] };
  const reported = new Set<string>();
  while (summary.histories < histories && !(stopAtFirst && summary.violations > 0)) {
    const history = historyOf(seed + summary.histories++);
    const { failure, booked, exceptions } = await play(history);
    summary.booked += booked;
    summary.exceptions += exceptions;
    if (!failure) continue;
    summary.violations++;
    if (reported.has(failure)) continue;
    reported.add(failure);
    const { story } = await play(await shorten(history, failure), true);
    const rerun = `Run it again with --histories 1 --seed ${history.seed}`;
    summary.reports.push([`Broken: ${failure}`, rerun, ...story].join("\n"));
  }
  return summary;
}
