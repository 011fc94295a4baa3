/** What windows-1252 has at 0x80 to 0x9F. Its five unassigned places are spaces here. */
const WINDOWS_1252 = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";

/**
 * Some Node releases decode windows-1252 as Latin-1, which turns Outlook's dashes and
 * apostrophes ("2–4", "can’t") into control characters.
 */
export function repairWindows1252(text: string): string {
  return text.replace(/[\x80-\x9f]/g, (char) => WINDOWS_1252.charAt(char.charCodeAt(0) - 0x80));
}
