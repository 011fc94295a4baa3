/**
 * JSON with sorted keys and no spaces, as in RFC 8785. Signatures and hashes rest on these exact
 * bytes, so the output for a value must never change.
 */
export function canonical(value: unknown): string {
  if (value === null || typeof value !== "object") return JSON.stringify(value) ?? "null";
  if (Array.isArray(value)) return `[${value.map(canonical).join(",")}]`;
  const members = Object.entries(value)
    .filter(([, member]) => member !== undefined)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([key, member]) => `${JSON.stringify(key)}:${canonical(member)}`);
  return `{${members.join(",")}}`;
}

export function same(a: unknown, b: unknown): boolean {
  return a === b || canonical(a) === canonical(b);
}

/** A deep copy of plain JSON, several times quicker than `structuredClone`. */
export function copy<Value>(value: Value): Value {
  if (value === null || typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map(copy) as Value;
  const copied = { ...value };
  for (const key in copied) copied[key] = copy(copied[key]);
  return copied;
}
