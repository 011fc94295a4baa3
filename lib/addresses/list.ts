// Text without column names: a To line, a typed list, or rows copied from the middle of a sheet.
import { type Row, rowsOf, valueOf } from "./cells";
import { type Mailbox, mailboxesIn } from "./mailbox";
import { problem } from "./problems";
import type { Finding, Role } from "./types";
import { isListTitle, isSuffix, isSurname, roleIn, spells, tidyName } from "./words";

const LABEL =
  /^[ >]*(to|cc|bcc|from|reply-to|(?:required|optional)(?: attendees)?|attendees|participants|guests) ?:/i;
const OTHER_HEADER = /^[ >]*(subject|date|sent|when|where|importance|attachments) ?:|^sep=.$/i;

const hasAddress = (text: string) => text.includes("@");

function found({ name, email, role }: Mailbox, fallback: Role): Finding {
  return { person: { name, email, role: role ?? fallback } };
}

/** Joins what a mail program wrapped, and names that stand on the line above their address. */
function unfold(text: string): Pick<Row, "line" | "text">[] {
  const lines = rowsOf(text, "");
  const alternates =
    lines.length > 2 &&
    lines.length % 2 === 0 &&
    lines.every(({ text }, i) =>
      i % 2 ? /^\S+$/.test(text.trim()) && hasAddress(text) : !hasAddress(text),
    );
  const joined: { line: number; parts: string[] }[] = [];
  for (const { line, text } of lines) {
    const previous = joined.at(-1);
    const above = previous?.parts.at(-1) ?? "";
    const isOpen = !hasAddress(
      above.slice(Math.max(above.lastIndexOf(","), above.lastIndexOf(";")) + 1),
    );
    const isFolded = LABEL.test(previous?.parts[0] ?? "") && /^\s/.test(text) && !LABEL.test(text);
    const followsName = isOpen && (alternates || /^\s*</.test(text));
    if (!previous || !(isFolded || followsName)) joined.push({ line, parts: [text] });
    else previous.parts.push(isOpen ? text.trim() : `, ${text.trim()}`);
  }
  return joined.map(({ line, parts }) => ({ line, text: parts.join(" ") }));
}

/** Splits a line, and puts "Lee, Ann <ann@x.com>" and "Ann Lee, PhD <…>" together again. */
function cellsOf(text: string): string[] {
  const split = (part: string, at: string) =>
    rowsOf(part, at)
      .flatMap(({ cells }) => cells)
      .filter(valueOf);
  const groups = split(text, "\t;|");
  return groups.flatMap((group) => {
    const cells = split(group, ",");
    const addresses = cells.filter(hasAddress);
    // Where something else separates people, a comma belongs to a name.
    if (groups.length > 1 && addresses.length === 0) return [group];
    const joined: string[] = [];
    for (const cell of cells) {
      const before = joined.at(-1);
      const [given = "", address = ""] = cell.split(/[<[(]/);
      const continuesName =
        before !== undefined &&
        !hasAddress(before) &&
        !roleIn(before) &&
        !/"/.test(before + given) &&
        given.trim() !== "" &&
        hasAddress(address) &&
        (isSurname(before) ||
          isSuffix(given) ||
          spells(address, before) ||
          (groups.length > 1 && cells.length === 2));
      joined.push(continuesName ? `${joined.pop()}, ${cell}` : cell);
    }
    return joined;
  });
}

/** One bare address among other cells: "Ann, Lee, ann@x.com, optional". */
function readRow(mailbox: Mailbox, cells: string[]): Mailbox {
  const others = cells.filter((cell) => !hasAddress(cell));
  const role = others.map(roleIn).find(Boolean) ?? mailbox.role;
  const [first = "", second = ""] = others.filter((cell) => !roleIn(cell) && /\p{L}/u.test(cell));
  const isSplit =
    !first.includes(" ") && isSurname(second) && cells.indexOf(second) === cells.indexOf(first) + 1;
  return {
    ...mailbox,
    role,
    name: mailbox.name || tidyName(isSplit ? `${first} ${second}` : first),
  };
}

function readLine(line: number, text: string, role: Role, inTable: boolean): Finding[] {
  const cells = cellsOf(text).map(valueOf);
  const addresses = cells.filter(hasAddress);
  const [only = ""] = addresses;
  const isBare = !/[\s<]/.test(only);
  if (addresses.length === 0) {
    const pieces = inTable ? [text] : cellsOf(text);
    return pieces.map((piece) => problem("no_address", line, piece));
  }
  if (addresses.length === 1 && cells.length > 1 && (isBare || text.includes("\t"))) {
    const mailboxes = mailboxesIn(only);
    if (typeof mailboxes === "string") return [problem("bad_address", line, text, mailboxes)];
    return mailboxes.map((mailbox) => {
      const row = readRow(mailbox, cells);
      const isSure = inTable || text.includes("\t") || !row.name || spells(row.email, row.name);
      return isSure ? found(row, role) : problem("unclear_name", line, text, row.name);
    });
  }
  if (inTable && isBare && addresses.length < cells.length)
    return [problem("several_addresses", line, text)];

  const findings: Finding[] = [];
  for (const cell of cells) {
    const last = findings.at(-1);
    const stated = roleIn(cell);
    const mailboxes = hasAddress(cell) ? mailboxesIn(cell) : null;
    if (stated && last && "person" in last) last.person.role = stated;
    else if (!mailboxes) findings.push(problem("no_address", line, cell));
    else if (typeof mailboxes === "string")
      findings.push(problem("bad_address", line, cell, mailboxes));
    else for (const mailbox of mailboxes) findings.push(found(mailbox, role));
  }
  return findings;
}

/** Several lines that each have one bare address beside other cells. */
function isTable(lines: Pick<Row, "text">[]): boolean {
  const rows = lines.filter(({ text }) => {
    if (LABEL.test(text) || text.includes("<")) return false;
    const cells = cellsOf(text);
    return cells.length > 1 && cells.filter(hasAddress).length === 1;
  });
  return rows.length > 1;
}

export function readList(pasted: string): Finding[] {
  const lines = unfold(pasted);
  const inTable = isTable(lines);
  let standing: Role = "required";
  return lines.flatMap(({ line, text: whole }): Finding[] => {
    const [prefix = "", label = ""] = LABEL.exec(whole) ?? [];
    const text = whole.slice(prefix.length);
    if (/^bcc$/i.test(label) && text.trim()) return [problem("blind_copy", line, whole)];
    if (OTHER_HEADER.test(whole)) return [{ heading: whole }];
    if (!hasAddress(text) && (!text.trim() || roleIn(text) || isListTitle(text))) {
      // "Optional:" on a line of its own holds for the lines below it.
      standing = roleIn(whole) ?? "required";
      return [{ heading: whole }];
    }
    const role = label ? (roleIn(label) ?? "required") : standing;
    if (label)
      standing = text.trimEnd().endsWith(",") || text.trimEnd().endsWith(";") ? role : "required";
    return readLine(line, text, role, inTable && !label).map((finding) =>
      "problem" in finding ? { ...finding, role } : finding,
    );
  });
}
