#!/usr/bin/env node
import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";

// The package ships built and without its source. A checkout always runs its current source.
if (existsSync(new URL("../lib/cli/main.ts", import.meta.url))) {
  const { prepareCommand } = await import("./checkout/command.mjs");
  await import(pathToFileURL(await prepareCommand(process.argv[2])).href);
} else {
  await import("../dist/cli/parley.mjs");
}
