import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join, relative } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const cache = join(root, "node_modules", ".cache", "parley");

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
const QUIET_TOOLS = { NEXT_TELEMETRY_DISABLED: "1", CHECKPOINT_DISABLE: "1" };

/** Standard output is kept for a command's answers. */
export function say(message) {
  console.error(`parley: ${message}`);
}

export function fail(message) {
  say(message);
  process.exit(1);
}

/** Runs a program in the checkout, and ends this process if it fails or is interrupted. */
export async function run(program, args, { env = {}, stdio = ["ignore", 2, 2] } = {}) {
  const child = spawn(program, args, {
    cwd: root,
    env: { ...process.env, ...QUIET_TOOLS, ...env },
    stdio,
  });
  let interrupted = false;
  const forward = (signal) => {
    interrupted = true;
    child.kill(signal);
  };
  for (const signal of SIGNALS) process.on(signal, forward);
  const code = await new Promise((resolve) => child.on("exit", resolve).on("error", resolve));
  for (const signal of SIGNALS) process.off(signal, forward);
  if (interrupted) process.exit(130);
  if (code !== 0) fail(`"${[program, ...args].join(" ")}" failed (${code?.code ?? code}).`);
}

export function tool(name) {
  return join(root, "node_modules", ".bin", name);
}

/** A hash of the names and contents of these files and folders, leaving out tests. */
export function contentHash(paths) {
  const hash = createHash("sha256");
  const add = (path) => {
    const stats = fs.statSync(path, { throwIfNoEntry: false });
    if (!stats || /\.test\.tsx?$/.test(path)) return;
    if (stats.isFile()) hash.update(`\0${relative(root, path)}\0`).update(fs.readFileSync(path));
    else for (const name of fs.readdirSync(path).sort()) add(join(path, name));
  };
  for (const path of paths) add(join(root, path));
  return hash.digest("hex");
}

export function readIfThere(file) {
  return fs.existsSync(file) ? fs.readFileSync(file, "utf8") : undefined;
}

/** Runs `make` unless the stamp file already holds this hash. Processes take turns. */
export async function unlessCurrent(stampFile, hash, make) {
  if (readIfThere(stampFile) === hash) return;
  const lock = join(cache, `${relative(root, dirname(stampFile)).replaceAll("/", "-")}.lock`);
  await acquire(lock);
  try {
    if (readIfThere(stampFile) === hash) return;
    await make();
    fs.writeFileSync(stampFile, hash);
  } finally {
    fs.rmSync(lock, { force: true });
  }
}

async function acquire(lock) {
  fs.mkdirSync(cache, { recursive: true });
  for (;;) {
    try {
      return fs.symlinkSync(`${process.pid}`, lock);
    } catch (error) {
      if (error.code !== "EEXIST") throw error;
    }
    if (isAbandoned(lock)) fs.rmSync(lock, { force: true });
    else await sleep(200);
  }
}

function isAbandoned(lock) {
  try {
    const pid = Number(fs.readlinkSync(lock));
    process.kill(pid, 0);
    return pid === process.pid;
  } catch (error) {
    return error.code === "ESRCH";
  }
}
