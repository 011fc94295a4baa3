import { isUtf8 } from "node:buffer";
import { IcsError } from "./ics-error";

export const MAX_CALENDAR_BYTES = 20 * 1024 * 1024;

/** The text of a calendar file, whichever encoding it was saved in. */
export function decode(data: Uint8Array | string): string {
  if (Buffer.byteLength(data) > MAX_CALENDAR_BYTES) throw new IcsError("too_large");
  if (typeof data === "string") return data;
  const [first, second] = data;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) {
    return new TextDecoder("utf-16le").decode(data);
  }
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) {
    return new TextDecoder("utf-16be").decode(data);
  }
  // Some writers fold a line in the middle of a character, so folds move behind it first.
  const bytes = Buffer.from(data.buffer, data.byteOffset, data.length);
  if (isUtf8(bytes)) return bytes.toString("utf8");
  const latin1 = bytes.toString("latin1");
  const mended = Buffer.from(latin1.replace(/(\r?\n[ \t])([\x80-\xbf]+)/g, "$2$1"), "latin1");
  return isUtf8(mended) ? mended.toString("utf8") : latin1.replace(/^\xef\xbb\xbf/, "");
}
