/** Builds a test over spelt-out words. `~` stands for up to four words of any kind. */
export function wording(...patterns: string[]): RegExp {
  return new RegExp(
    `(?:^| )(?:${patterns.join("|").replaceAll(" ~ ", "(?: [^ ,;]+){0,4} ")})(?= |$)`,
  );
}
