// npm run fuzz -- [--cases N] [--seed S]
import { parseArgs } from "node:util";
import { wholeNumber } from "../support/flags";
import { fuzz } from "./fuzz";
import { PARSERS } from "./parsers";

const { values } = parseArgs({
  options: { cases: { type: "string", default: "20000" }, seed: { type: "string", default: "1" } },
});
const [cases, seed] = [wholeNumber(values, "cases"), wholeNumber(values, "seed", 0)];

for (const parser of PARSERS) {
  const { refused, crashes } = await fuzz(parser, cases, seed);
  console.log(
    `${parser.name}: ${cases} cases, ${refused} refused, ${crashes.length} crashed or hung`,
  );
  for (const crash of crashes.slice(0, 3)) console.log(`  --seed ${crash.seed}: ${crash.error}`);
  if (crashes.length > 0) process.exitCode = 1;
}
