export interface MethodResult {
  method: string;
  result: string;
  /** Such as `header.from` or `smtp.mailfrom`. */
  properties: Map<string, string>;
}

export interface AuthenticationResults {
  authservId: string;
  results: MethodResult[];
}

/**
 * The header's statements, each a list of words and "=" signs. A sender controls what stands in
 * comments and quoted strings, so nothing in those separates anything. Null if one is left open.
 */
function statementsOf(header: string): string[][] | null {
  let words: string[] = [];
  const statements = [words];
  let word = "";
  let depth = 0;
  let quoted = false;
  for (let index = 0; index <= header.length; index++) {
    const char = header[index] ?? " ";
    if (char === "\\" && (quoted || depth > 0)) index++;
    else if (depth > 0) depth += Number(char === "(") - Number(char === ")");
    else if (char === '"') quoted = !quoted;
    else if (char === ")" && !quoted) return null;
    // Only a keyword's "=" separates: addresses and signatures hold that sign too.
    else if (quoted || !/[\s;(=]/.test(char) || (char === "=" && words.at(-1) === "="))
      word += char;
    else {
      if (word !== "") words.push(word);
      word = "";
      if (char === "=") words.push("=");
      if (char === "(") depth = 1;
      if (char === ";") statements.push((words = []));
    }
  }
  return depth === 0 && !quoted ? statements : null;
}

function resultOf(words: string[]): MethodResult[] {
  const pairs = words.flatMap((word, at) =>
    word === "=" ? [[words[at - 1] ?? "", words[at + 1] ?? ""] as const] : [],
  );
  const [outcome, ...properties] = pairs;
  if (!outcome) return [];
  const [method = ""] = outcome[0].split("/");
  return [{ method, result: outcome[1], properties: new Map(properties.reverse()) }];
}

/** Reads one Authentication-Results header (RFC 8601), in lower case. */
export function parseAuthenticationResults(header: string): AuthenticationResults | null {
  const [[authservId] = [], ...statements] = statementsOf(header.toLowerCase()) ?? [];
  return authservId ? { authservId, results: statements.flatMap(resultOf) } : null;
}
