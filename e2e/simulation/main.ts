import { parseArgs } from "node:util";
import { SAFEGUARDS, simulationWithout } from "./safeguards";
import { simulate } from "./simulate";

const { values } = parseArgs({
  options: {
    histories: { type: "string", default: "2000" },
    seed: { type: "string", default: "1" },
    json: { type: "boolean", default: false },
    safeguards: { type: "boolean", default: false },
  },
});
const [histories, seed] = [Number(values.histories), Number(values.seed)];
if (!Number.isSafeInteger(histories) || histories < 1 || !Number.isSafeInteger(seed)) {
  console.error("--histories and --seed take whole numbers, and --histories at least 1.");
  process.exit(2);
}

if (values.safeguards) {
  for (const safeguard of SAFEGUARDS) {
    const weakened = await simulationWithout(safeguard);
    const { histories: tried, reports } = await weakened(histories, seed, { stopAtFirst: true });
    const verdict = reports[0] ? `caught in history ${tried}. ${reports[0].split("\n")[0]}` : "NOT CAUGHT";
    console.log(`Without "${safeguard.name}": ${verdict}`);
    if (!reports[0]) process.exitCode = 1;
  }
} else {
  const began = performance.now();
  const { reports, ...summary } = await simulate(histories, seed);
  const perSecond = Math.round(histories / ((performance.now() - began) / 1000));
  for (const report of reports) console.log(`${report}\n`);
  const { violations, booked, exceptions } = summary;
  console.log(
    `${histories} histories, ${perSecond} a second: ${violations} violations. ` +
      `${booked} meetings were booked, and ${exceptions} had an exception.`,
  );
  if (values.json) console.log(JSON.stringify({ ...summary, perSecond }));
  if (violations > 0) process.exitCode = 1;
}
