import { existsSync } from "node:fs";
import { join } from "node:path";
import { bundleCommand } from "./bundle.mjs";
import { ensureDependencies, ensurePrismaClient } from "./install.mjs";
import { fail, root, tool } from "./shell.mjs";

const WITHOUT_DATABASE = ["help", "slots", "busy", "read-reply"];

/** Does the least that lets this command run from source, and returns the file to run. */
export async function prepareCommand(given = "") {
  const isCommand = /^[a-z-]+$/.test(given) && existsSync(join(root, "lib/cli", `${given}.ts`));
  const name = isCommand ? given : "help";
  try {
    if (name === "start" || !existsSync(tool("esbuild"))) await ensureDependencies();
    if (!WITHOUT_DATABASE.includes(name)) await ensurePrismaClient();
    return await bundleCommand(name);
  } catch (error) {
    if (!["EACCES", "EROFS"].includes(error.code)) throw error;
    return fail(`A checkout must be writable by the user who runs it: ${error.path}`);
  }
}
