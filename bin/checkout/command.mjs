import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bundleCommand } from "./bundle.mjs";
import { ensureDependencies, ensurePrismaClient } from "./install.mjs";
import { cache, fail, root, tool } from "./shell.mjs";

/** These need nothing of the checkout but their own source. */
const READERS = ["slots", "busy", "read-reply"];

/** Does the least that lets this command run from source, and returns the file to run. */
export async function prepareCommand(given = "") {
  const isCommand = /^[a-z-]+$/.test(given) && existsSync(join(root, "lib/cli", `${given}.ts`));
  const name = isCommand ? given : "help";
  try {
    if (name === "start" || !existsSync(tool("esbuild"))) await ensureDependencies();
    if (name !== "help" && !READERS.includes(name)) await ensurePrismaClient();
    return await bundleCommand(name, cache);
  } catch (error) {
    if (!["EACCES", "EROFS"].includes(error.code)) throw error;
    if (READERS.includes(name)) return bundleCommand(name, temporaryFolder());
    return fail(`A checkout must be writable by the user who runs it: ${error.path}`);
  }
}

function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "parley-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  return folder;
}
