import { withoutHistory } from "./history";
import { toLines } from "./lines";
import { withoutSignature } from "./signature";

export { htmlToText } from "./html-to-text";

/** What the sender wrote in this mail: no quoted history, forwarded part, signature or footer. */
export function newText(text: string): string {
  return withoutSignature(withoutHistory(toLines(text)))
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}
