import { Parser } from "htmlparser2";
import { CalendarError } from "../types";

/** An XML element. Names are in lower case and have lost their prefix, which servers choose. */
export interface Element {
  name: string;
  attributes: Record<string, string>;
  text: string;
  children: Element[];
}

export interface DavResource {
  url: URL;
  /** The properties that the server did return. */
  props: Element[];
  /** The server reported an error for it, other than that it lacks a property. */
  failed: boolean;
}

const MAX_DEPTH = 32;

export function named(elements: Element[] | undefined, name: string): Element[] {
  return elements?.filter((element) => element.name === name) ?? [];
}

export function prop(resource: DavResource, name: string): Element | undefined {
  return named(resource.props, name)[0];
}

/** The resources in a 207 answer. One that is cut short is refused, as it may have lost some. */
export function parseMultistatus(xml: string, base: URL): DavResource[] {
  const [root] = named(parseXml(xml), "multistatus");
  const isWhole = /(multistatus\s*>|multistatus[^<>]*\/>)$/.test(xml.trimEnd().slice(-1000));
  if (!root || !isWhole || named(root.children, "error").length > 0)
    throw new CalendarError("unreadable");
  return named(root.children, "response").map(({ children }) => {
    const href = named(children, "href")[0]?.text.trim();
    const url = href ? URL.parse(href, base.href) : null;
    if (!url) throw new CalendarError("unreadable");
    const groups = named(children, "propstat").map((group) => group.children);
    return {
      url,
      props: groups
        .filter((group) => statusOf(group) === 200)
        .flatMap((group) => named(group, "prop").flatMap((found) => found.children)),
      failed:
        (statusOf(children) ?? 200) !== 200 ||
        groups.some((group) => statusOf(group) !== 200 && statusOf(group) !== 404),
    };
  });
}

function statusOf(elements: Element[]): number | undefined {
  const [status] = named(elements, "status");
  return status && Number(/ (\d{3})/.exec(status.text)?.[1]);
}

function parseXml(xml: string): Element[] {
  const document: Element = { name: "", attributes: {}, text: "", children: [] };
  const open = [document];
  const current = (): Element => open.at(-1) ?? document;
  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        if (open.length > MAX_DEPTH) throw new CalendarError("unreadable");
        const name = tag.slice(tag.indexOf(":") + 1).toLowerCase();
        const element: Element = { name, attributes, text: "", children: [] };
        current().children.push(element);
        open.push(element);
      },
      ontext: (text) => (current().text += text),
      onclosetag: () => open.pop(),
    },
    { xmlMode: true },
  );
  parser.end(xml);
  return document.children;
}
