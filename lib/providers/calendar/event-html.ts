import { Parser } from "htmlparser2";
import type { EventPayload } from "./types";

function escapeHtml(text: string): string {
  return text
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    .replaceAll('"', "&quot;");
}

export function fixedLink({ video }: EventPayload): string | null {
  return video?.kind === "link" ? video.url : null;
}

/** The description as HTML in which people's text stays text, ending with any fixed link. */
export function descriptionHtml(payload: EventPayload): string {
  const text = escapeHtml(payload.description).replace(/\r\n?|\n/g, "<br>");
  const url = escapeHtml(fixedLink(payload) ?? "");
  const join = url && `Join: <a href="${url}">${url}</a>`;
  return [text, join].filter(Boolean).join("<br><br>");
}

/** Where the last link in a stored description leads. */
export function lastLink(html: string): string | null {
  let href: string | null = null;
  new Parser({
    onopentag(name, attributes) {
      if (name === "a") href = attributes.href ?? href;
    },
  }).end(html);
  return href;
}
