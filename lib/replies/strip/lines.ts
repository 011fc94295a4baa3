/** Patterns see no more of a line than this, which keeps the whole pass linear. */
export const LONGEST_MARKER = 400;

/** No one writes this much, and millions of tiny lines would stall the process. */
const MOST_LINES = 50_000;

export const ADDRESS = /[\w.+-]@[\w-]+\.[\w-]/;

export function toLines(text: string): string[] {
  return text
    .replace(/[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/g, "")
    .replace(/[\u00a0\u202f]/g, " ")
    .split(/\r\n?|\n/, MOST_LINES)
    .map((line) => line.trimEnd());
}

/** ">3pm is fine" means "after 3pm", so a mark that touches a clock time is no quote. */
export function isQuoted(line: string): boolean {
  return /^ {0,8}>(?!=?\d{1,2}(?::\d\d)? ?[ap]m)/i.test(line);
}

export function unquote(line: string): string {
  return line.replace(/^ {0,8}> ?/, "");
}

/** The first line with text at or shortly after `index`. */
export function nextText(lines: readonly string[], index: number): string {
  return lines.slice(index, index + 8).find((line) => line !== "") ?? "";
}

/** A case-insensitive pattern that finds any of the alternatives as whole words, in any script. */
export function anyWord(...alternatives: string[]): RegExp {
  return new RegExp(`(?<!\\p{L})(?:${alternatives.join("|")})(?!\\p{L})`, "iu");
}
