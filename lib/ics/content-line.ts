export interface Property {
  /** In upper case, as are the names of parameters. */
  name: string;
  params: Readonly<Record<string, string | undefined>>;
  value: string;
  line: number;
}

const NO_PARAMS = Object.freeze({});

/** Calls `visit` with each unfolded line. Any line end will do, and blank lines are skipped. */
export function eachLine(text: string, visit: (content: string, line: number) => void): void {
  const lineEnd = /\r{0,2}\n|\r/g;
  let content = "";
  let startedAt = 1;
  for (let from = 0, line = 1; from < text.length; line++) {
    const found = lineEnd.exec(text);
    const physical = text.slice(from, found?.index);
    from = found ? lineEnd.lastIndex : text.length;
    if (!physical) continue;
    if (content && (physical[0] === " " || physical[0] === "\t")) {
      content += physical.slice(1);
      continue;
    }
    if (content) visit(content, startedAt);
    content = physical.trimStart();
    startedAt = line;
  }
  if (content) visit(content, startedAt);
}

/** The name that a line starts with, in upper case, or null if it is no content line. */
export function nameOf(content: string): string | null {
  return /^[\w-]{1,100}(?= ?[;:])/.exec(content)?.[0].toUpperCase() ?? null;
}

/** Splits `NAME;PARAM=x:value`. Null when there is no value, or a quote is never closed. */
export function parseProperty(name: string, content: string, line: number): Property | null {
  let from = content.indexOf(";", name.length) + 1;
  const colon = content.indexOf(":", name.length);
  if (colon < 0) return null;
  if (from === 0 || from > colon) {
    return { name, params: NO_PARAMS, value: content.slice(colon + 1).trim(), line };
  }
  const entries: [string, string][] = [];
  let quoted = false;
  for (let at = from; at < content.length; at++) {
    const char = content[at];
    if (char === '"') quoted = !quoted;
    if (quoted || (char !== ";" && char !== ":")) continue;
    entries.push(parseParam(content.slice(from, at)));
    from = at + 1;
    if (char === ";") continue;
    const params = Object.fromEntries(entries);
    return { name, params, value: content.slice(from).trim(), line };
  }
  return null;
}

function parseParam(text: string): [string, string] {
  const [name = ""] = text.split("=", 1);
  const value = text.slice(name.length + 1).replaceAll('"', "");
  return [name.trim().toUpperCase(), value.trim()];
}

export function unescapeText(value: string): string {
  return value.replace(/\\([\\;,:nN])/g, (_, char: string) => (/n/i.test(char) ? "\n" : char));
}
