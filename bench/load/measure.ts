import { readFileSync } from "node:fs";

export const median = (values: number[]): number => percentile(values, 0.5);
export const percentile95 = (values: number[]): number => percentile(values, 0.95);

function percentile(values: number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return Number((sorted[Math.ceil(share * sorted.length) - 1] ?? NaN).toFixed(1));
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** Does every task, `clients` at a time, and returns how many were done in a second. */
export async function rateOf(tasks: (() => Promise<unknown>)[], clients: number): Promise<number> {
  const queue = tasks.values();
  const client = async () => {
    for (const task of queue) await task();
  };
  const ms = await timed(() => Promise.all(Array.from({ length: clients }, client)));
  return Math.round((1000 * tasks.length) / ms);
}

/** The most memory that a process has ever had resident. Linux only. */
export function peakMegabytes(pid: number | undefined): number {
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  return Math.round(Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) / 1024);
}
