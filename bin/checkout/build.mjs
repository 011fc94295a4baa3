import * as fs from "node:fs";
import { join } from "node:path";
import { bundleAll } from "./bundle.mjs";
import { contentHash, root, run, say, tool, unlessCurrent } from "./shell.mjs";

const SOURCES = [
  ...["app", "bin", "components", "lib", "public", "instrumentation.ts", "proxy.ts"],
  ...["next.config.ts", "postcss.config.mjs", "tsconfig.json", "package-lock.json"],
];

/** Brings dist/ up to date: the web server in dist/web and the commands in dist/cli. */
export async function ensureBuild() {
  const dist = join(root, "dist");
  await unlessCurrent(join(dist, "source-hash"), contentHash(SOURCES), async () => {
    say("Building. This takes a minute or two, and is skipped while the source stays the same.");
    const staging = join(root, "dist.new");
    fs.rmSync(staging, { recursive: true, force: true });
    await bundleAll(join(staging, "cli"));
    await run(tool("next"), ["build"], { env: { NODE_ENV: "production" } });
    assembleWeb(join(staging, "web"));
    fs.rmSync(dist, { recursive: true, force: true });
    fs.renameSync(staging, dist);
  });
}

/** Takes named parts only, because Next.js also copies .env into its standalone folder. */
function assembleWeb(web) {
  for (const part of [".next", "node_modules", "server.js"]) {
    copy(join(root, ".next", "standalone", part), join(web, part));
  }
  copy(join(root, ".next", "static"), join(web, ".next", "static"));
  copy(join(root, "public"), join(web, "public"));
  fs.writeFileSync(join(web, "package.json"), `{ "type": "module" }\n`);
}

/** Follows links, which npm would leave out of the package. */
function copy(from, to) {
  if (!fs.existsSync(from) || /node_modules\/(sharp|@img)$/.test(from)) return;
  if (fs.statSync(from).isFile()) return fs.copyFileSync(from, to);
  fs.mkdirSync(to, { recursive: true });
  for (const name of fs.readdirSync(from)) copy(join(from, name), join(to, name));
}
