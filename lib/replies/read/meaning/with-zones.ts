import type { Term } from "../grammar/terms";

/** Gives each zone to the hours that it stands beside, and to earlier ones that have none. */
export function withZones(terms: readonly Term[]): Term[] {
  const zoned = [...terms];
  let waiting: number[] = [];
  let leading: readonly string[] | undefined;
  terms.forEach((term, index) => {
    const restates = term.kind === "joint" && /^(open|restated)$/.test(term.joint);
    if (restates && terms[index + 1]?.kind === "hours") waiting = [];
    if (term.kind === "hours") {
      waiting.push(index);
      if (leading) zoned[index] = { ...term, hours: { ...term.hours, zones: leading } };
    }
    if (term.kind !== "zone") return;
    const beside =
      terms[index - 1]?.kind === "hours" ||
      (/^(in|)$/.test(terms[index - 1]?.text ?? "") && terms[index - 2]?.kind === "hours");
    if (term.zone.form === "place" && !beside) return;
    if (waiting.length === 0) leading = term.zone.zones;
    for (const at of waiting.splice(0)) {
      const target = terms[at];
      if (target?.kind === "hours")
        zoned[at] = { ...target, hours: { ...target.hours, zones: term.zone.zones } };
    }
  });
  return zoned;
}
