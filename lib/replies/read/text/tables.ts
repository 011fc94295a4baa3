const MEANINGFUL_HEADING =
  /^(morning|afternoon|evening|am$|pm$|free|busy|(un|not )?available|(mon|tue|wed|thu|fri)|\d)/i;
const COLUMN_LABEL = /^(days?|dates?|times?|when|from|start|slot|)$/i;

function cellsOf(line: string): string[] {
  return line
    .replace(/^\||\|$/g, "")
    .split(/[|\t]/)
    .map((cell) => cell.trim());
}

function rowAsLines([label = "", ...cells]: string[], [, ...headings]: string[]): string[] {
  if (/^(from|start)/i.test(headings[0] ?? "")) {
    return [`* ${label} ${cells.slice(0, 2).join(" - ")} ${cells.slice(2).join(", ")}`];
  }
  if (!headings.some((heading) => MEANINGFUL_HEADING.test(heading))) {
    return [`* ${label}: ${cells.join(", ")}`];
  }
  return cells.flatMap((cell, column) => {
    const heading = (headings[column] ?? "").slice(0, 30).replace(/^am$/i, "morning");
    if (!/[^\s-]/.test(cell)) return [];
    return `* ${label.slice(0, 30)} ${heading.replace(/^pm$/i, "afternoon")} ${cell}`;
  });
}

/** Rewrites the rows of a table as list items that repeat their column's heading. */
export function flattenTables(lines: readonly string[]): string[] {
  let headings: string[] | null = null;
  return lines.flatMap((line) => {
    if (/^[|:+ -]+$/.test(line) && line.includes("|")) return [];
    const cells = cellsOf(line);
    if (cells.length < 2) {
      headings = null;
      return line;
    }
    if (headings) return rowAsLines(cells, headings);
    if (COLUMN_LABEL.test(cells[0] ?? "")) headings = cells;
    else if (cells.every((cell) => /^(mon|tue|wed|thu|fri|morning|afternoon)[a-z]*$/i.test(cell))) {
      headings = ["", ...cells];
    } else return line;
    // The headings may name a zone, which holds for every row.
    return /\((.{2,20})\)/.exec(line)?.[1]?.concat(".") ?? [];
  });
}
