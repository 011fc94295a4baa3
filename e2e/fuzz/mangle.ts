import type { Random } from "../support/random";

const AWKWARD = [
  ...["", "\0", "\r", "\n", "\r\n ", "\t", "\ufeff", "\ud800", "\u202e", "💥", "İ"],
  ...[...`"'\\<>()[]:;,=@&%/-.`, "-1", "0", "99999999999999999999", "1e9"],
  ...["__proto__", "constructor", "toString"],
] as const;

/** Long enough that a pattern which backtracks never comes back. */
const LONG_RUN = 3000;

/** A sample with a few random cuts, splices, repeats and awkward characters, or only those. */
export function mangle(samples: readonly string[], random: Random): string {
  const awkward = () => random.pick(AWKWARD) ?? "";
  if (random.percent(5)) return Array.from({ length: random.below(60) }, awkward).join("");

  let text = random.pick(samples) ?? "";
  for (let edits = 1 + random.below(4); edits > 0; edits--) {
    const at = random.below(text.length + 1);
    const [before, after] = [text.slice(0, at), text.slice(at)];
    const length = 1 + random.below(12);
    const other = random.pick(samples) ?? "";
    const edit = random.weighted({ cut: 4, insert: 6, digit: 6, splice: 4, repeat: 1, end: 1 });
    if (edit === "cut") text = before + after.slice(length);
    if (edit === "insert") text = before + awkward() + after.slice(random.below(2));
    if (edit === "digit") text = before + after.replace(/\d/, `${random.below(10)}`);
    if (edit === "splice")
      text = before + other.slice(random.below(other.length)).slice(0, 8 * length) + after;
    if (edit === "repeat")
      text = before + after.slice(0, length).repeat(random.below(LONG_RUN)) + after;
    if (edit === "end") text = before;
  }
  return text;
}
