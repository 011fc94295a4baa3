/** Reads a numeric flag of a script, or ends it with a line that names the flag. */
export function wholeNumber<Name extends string>(
  flags: Record<NoInfer<Name>, unknown>,
  name: Name,
  least = 1,
): number {
  const value = Number(flags[name]);
  if (Number.isSafeInteger(value) && value >= least) return value;
  console.error(`--${name} takes a whole number, at least ${least}.`);
  return process.exit(2);
}
