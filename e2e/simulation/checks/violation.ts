export class Violation extends Error {}

export function must(condition: unknown, promise: string): asserts condition {
  if (!condition) throw new Violation(promise);
}
