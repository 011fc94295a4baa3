import { Parser } from "htmlparser2";

const UNSEEN = new Set([
  "script",
  "style",
  "title",
  "template",
  "svg",
  "xml",
  "s",
  "del",
  "strike",
]);
const PARAGRAPHS = new Set(["p", "h1", "h2", "h3", "h4", "h5", "h6", "ul", "ol", "table", "pre"]);
const LINES = new Set(["div", "li", "tr", "dt", "dd", "blockquote", "section", "article", "hr"]);
const HIDDEN_STYLE =
  /(?:^|;)(?:display:none|visibility:hidden|mso-hide:all|opacity:0(?![.\d])|text-decoration(?:-line)?:line-through)/;
const QUOTE_CONTAINER = /\b(?:yahoo_quoted|protonmail_quote|zmail_extra|OLK_SRC_BODY_SECTION)\b/;
/** The parser's work for each tag grows with the depth, and no real mail comes near this. */
const DEEPEST = 400;
const MOST_ELEMENTS = 100_000;

interface Scope {
  hidden: boolean;
  /** Layouts set a font size of zero on a wrapper and a real one inside it. */
  sizeless: boolean;
  quoted: boolean;
  preformatted: boolean;
  /** The next number of the enclosing ordered list. */
  numbering: { next: number } | null;
  /** How many paragraphs this element has opened, if it is a table cell. */
  cellParagraphs: number | null;
}

function enter(outer: Scope, tag: string, attributes: Record<string, string>): Scope {
  const style = (attributes.style ?? "").toLowerCase().replace(/\s/g, "");
  const collapsed = /height:0(?![.\d])/.test(style) && style.includes("overflow:hidden");
  const fontSize = /(?:^|;)font-size:([^;]*)/.exec(style)?.[1];
  // Gmail's "indent" button makes a borderless blockquote out of the writer's own words.
  const isQuote =
    tag === "blockquote" && (attributes.type === "cite" || !style.includes("border:none"));
  let numbering = outer.numbering;
  if (tag === "ol") numbering = { next: Number(attributes.start) || 1 };
  if (tag === "ul") numbering = null;
  return {
    hidden:
      outer.hidden ||
      UNSEEN.has(tag) ||
      "hidden" in attributes ||
      collapsed ||
      HIDDEN_STYLE.test(style),
    sizeless: fontSize === undefined ? outer.sizeless : parseFloat(fontSize) === 0,
    quoted: outer.quoted || isQuote || QUOTE_CONTAINER.test(`${attributes.class} ${attributes.id}`),
    preformatted: outer.preformatted || tag === "pre" || style.includes("white-space:pre"),
    numbering,
    cellParagraphs: tag === "td" || tag === "th" ? 0 : null,
  };
}

class Page {
  readonly lines: string[] = [];
  private line = "";
  private bullet = "";

  write(text: string, quoted: boolean): void {
    if (this.line === "") {
      if (text.trim() === "") return;
      this.line = `${quoted ? "> " : ""}${this.bullet}`;
      this.bullet = "";
    }
    this.line += text;
  }

  startItem(bullet: string): void {
    this.bullet = bullet;
  }

  breakLine(): void {
    this.lines.push(this.line.replace(/\s+/g, " ").trim());
    this.line = "";
  }

  endLine(): void {
    if (this.line !== "") this.breakLine();
  }
}

/**
 * The text that a reader of the HTML would see. Hidden and struck-out text is dropped, and
 * quote containers become "> " lines, which `newText` removes as it does in plain mail.
 */
export function htmlToText(html: string): string {
  const page = new Page();
  const root: Scope = {
    hidden: false,
    sizeless: false,
    quoted: false,
    preformatted: false,
    numbering: null,
    cellParagraphs: null,
  };
  const scopes: Scope[] = [];
  let elements = 0;
  const scope = (): Scope => scopes.at(-1) ?? root;

  function boundary(tag: string): void {
    if (scope().hidden) return;
    // Word wraps every cell in a paragraph, which must not split a row over several lines.
    if (tag === "p" && scopes.at(-2)?.cellParagraphs === 1) return;
    if (PARAGRAPHS.has(tag) || LINES.has(tag)) page.endLine();
    if (PARAGRAPHS.has(tag)) page.breakLine();
  }

  const parser = new Parser({
    onopentag(tag, attributes) {
      const parent = scope();
      if (tag === "p" && parent.cellParagraphs !== null) parent.cellParagraphs++;
      scopes.push(enter(scope(), tag, attributes));
      if (scopes.length > DEEPEST || ++elements > MOST_ELEMENTS) parser.pause();
      const { hidden, numbering, quoted } = scope();
      if (hidden) return;
      boundary(tag);
      if (tag === "br") page.breakLine();
      if (tag === "li") page.startItem(numbering ? `${numbering.next++}. ` : "- ");
      if (scope().cellParagraphs !== null) page.write(" ", quoted);
    },
    ontext(text) {
      const { hidden, sizeless, preformatted, quoted } = scope();
      if (hidden || sizeless) return;
      for (const [index, part] of (preformatted ? text.split("\n") : [text]).entries()) {
        if (index > 0) page.breakLine();
        page.write(part, quoted);
      }
    },
    onclosetag(tag) {
      boundary(tag);
      scopes.pop();
    },
  });
  parser.end(html);
  page.endLine();
  return page.lines
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}
