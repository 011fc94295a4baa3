import { parseArgs } from "node:util";
import { withInstallation } from "./installation";

export async function main(args: string[]): Promise<void> {
  parseArgs({ args });
  await withInstallation(async ({ migrated }) => {
    for (const name of migrated) console.log(`Applied ${name}.`);
    console.log("The database is up to date.");
  });
}
