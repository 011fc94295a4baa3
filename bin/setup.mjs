// Readies a checkout: node bin/setup.mjs client | build | prepare
// Like all of bin/, it is plain JavaScript because it runs before anything is installed.
import { ensureBuild } from "./checkout/build.mjs";
import { ensureDependencies, ensurePrismaClient, hasDependencies } from "./checkout/install.mjs";
import { fail, root } from "./checkout/shell.mjs";

async function client() {
  await ensureDependencies();
  await ensurePrismaClient();
}

async function build() {
  await client();
  await ensureBuild();
}

/** npm runs this after every install. Only its own clone for a git install needs the build. */
async function prepare() {
  if (/_cacache\/tmp\/git-clone/.test(root)) await build();
  else if (hasDependencies()) await ensurePrismaClient();
}

const step = new Map(Object.entries({ client, build, prepare })).get(process.argv[2]);
if (!step) fail("Usage: node bin/setup.mjs client | build | prepare");
await step();
