import { parseArgs } from "node:util";
import { runWorker } from "@/lib/jobs/worker";
import { withInstallation } from "./installation";
import { keepDatabaseRunning } from "./supervisor/database";
import { stopSignal } from "./supervisor/stop-signal";

export async function main(args: string[]): Promise<void> {
  parseArgs({ args });
  const stop = stopSignal();
  await withInstallation(async ({ embedded }) => {
    const finished = new AbortController();
    const database = keepDatabaseRunning(embedded, finished.signal);
    try {
      if (!stop.aborted) await runWorker(stop);
    } finally {
      finished.abort();
      await database;
    }
  });
}
