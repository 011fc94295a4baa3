#!/usr/bin/env node
import { register } from "tsx/esm/api";

register();
const { main } = await import("../lib/cli/main.ts");
await main(process.argv.slice(2));
