// Installs Parley outside the checkout, from `npm pack` and from the last commit, and starts each.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { removeFolder, scratchFolder } from "@/e2e/support/database";
import { startUntilLink } from "@/e2e/support/start-command";
import { freePort } from "@/lib/db/embedded/processes";
import { packageRoot } from "@/lib/package-root";

function npm(cwd: string, ...args: string[]): void {
  execFileSync("npm", [...args, "--loglevel=error"], { cwd, stdio: "inherit" });
}

async function installAndStart(folder: string, source: string): Promise<void> {
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  npm(folder, "install", source);
  const script = join(folder, "node_modules", ".bin", "parley");
  const PORT = `${await freePort()}`;
  const { child, link, exitCode } = await startUntilLink(script, folder, { PORT });
  try {
    const page = await fetchText(link);
    const assets = page.match(/\/_next\/static\/[^"\\]+\.(css|js)/g) ?? [];
    assert.notEqual(assets.length, 0, "The sign-in page names no styles or scripts.");
    for (const path of new Set(["/api/health/ready", ...assets])) {
      await fetchText(new URL(path, link).href);
    }
  } finally {
    child.kill();
  }
  assert.equal(await exitCode, 0);
  console.log(`Installed and started from ${source}.`);
}

async function fetchText(url: string): Promise<string> {
  const response = await fetch(url);
  assert.equal(response.status, 200, `${url} answered ${response.status}.`);
  return response.text();
}

const scratch = scratchFolder();
try {
  npm(packageRoot(), "pack", "--pack-destination", scratch);
  const [tarball = ""] = readdirSync(scratch);
  await installAndStart(join(scratch, "packed"), join(scratch, tarball));
  await installAndStart(join(scratch, "cloned"), `git+${pathToFileURL(packageRoot())}`);
} finally {
  removeFolder(scratch);
}
