// npm run docs:reference [-- --accept-breaking]
// Writes the generated pages, and adds what is new in the interface to its snapshots.
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { breakingChanges } from "./breaking-changes";
import { formatted, referencePages } from "./pages";
import { currentInterface, promisedInterface, snapshotPath } from "./snapshots";

const { values } = parseArgs({ options: { "accept-breaking": { type: "boolean" } } });
const current = currentInterface();
const broken = values["accept-breaking"] ? [] : breakingChanges(promisedInterface(), current);
if (broken.length > 0) {
  console.error(`These changes would break clients:\n  ${broken.join("\n  ")}`);
  console.error("Undo them. For what was never released, add -- --accept-breaking.");
  process.exit(1);
}

for (const [part, value] of Object.entries(current)) {
  const path = snapshotPath(part);
  writeFileSync(path, await formatted(path, JSON.stringify(value)));
}
for (const { path, text } of await referencePages()) writeFileSync(path, text);
