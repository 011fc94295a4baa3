export interface Row {
  /** Where it starts, counted from 1. A quoted cell can run over several lines. */
  line: number;
  text: string;
  cells: string[];
}

/** Evens out what Windows, word processors and web pages put into copied text. */
export function normalize(text: string): string {
  return text
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n")
    .replace(/[\uFEFF\u200B\u2060\u00AD\u200E\u200F\u202A-\u202E\u2066-\u2069\0]/g, "")
    .replace(/\p{Zs}/gu, " ")
    .replace(/[“”„]/g, '"')
    .replace(/[＠，；＜＞：]/g, (wide) => wide.normalize("NFKC"))
    .replaceAll("、", ",");
}

/** How far a quote or bracket may reach. One that is left open must not swallow what follows. */
const REACH = 2000;
const AFTER_QUOTE = /^ *($|[<,;|\t\n])|^ +[^\s"]*@/;

function closingQuote(text: string, open: number): number {
  const limit = Math.min(text.length, open + REACH);
  for (let at = open + 1; at < limit; at++) {
    if (text[at] !== '"') continue;
    // A sheet doubles a quote inside quotes, and a mail header puts a backslash before it.
    if (text[at + 1] === '"') at++;
    else if (text[at - 1] !== "\\")
      return AFTER_QUOTE.test(text.slice(at + 1, at + 80)) ? at : open;
  }
  return open;
}

/** Where the quoted or bracketed stretch that opens at `at` ends, or `at` if none does. */
function endOfGroup(text: string, at: number, opensCell: boolean): number {
  if (text[at] === '"') return opensCell ? closingQuote(text, at) : at;
  if (text[at] !== "(") return at;
  return at + (/^\([^()@\n\t]*\)/.exec(text.slice(at, at + 80))?.[0].length ?? 1) - 1;
}

/** Splits text into rows of raw cells, at any of `separators` outside quotes and brackets. */
export function rowsOf(text: string, separators: string): Row[] {
  const rows: Row[] = [];
  let cells: string[] = [];
  let [line, rowStart, cellStart, blank] = [1, 0, 0, true];
  for (let at = 0; at <= text.length; at++) {
    const character = text[at] ?? "\n";
    if (character !== "\n" && !separators.includes(character)) {
      at = endOfGroup(text, at, blank);
      blank &&= character === " ";
      continue;
    }
    cells.push(text.slice(cellStart, at).trim());
    [cellStart, blank] = [at + 1, true];
    if (character !== "\n") continue;
    const row = { line, text: text.slice(rowStart, at), cells };
    if (!/^[\s"`|,;:=_-]*$/.test(row.text)) rows.push(row);
    line += row.text.split("\n").length;
    [cells, rowStart] = [[], at + 1];
  }
  return rows;
}

/** A cell without the quotes that a spreadsheet put around it. */
export function valueOf(cell: string): string {
  const inner = cell.slice(1, -1);
  const isQuoted = cell.length > 1 && cell.startsWith('"') && cell.endsWith('"');
  return isQuoted && !inner.replaceAll('""', "").includes('"')
    ? inner.replaceAll('""', '"').trim()
    : cell;
}
