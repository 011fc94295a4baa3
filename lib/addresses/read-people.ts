import { normalize } from "./cells";
import { readList } from "./list";
import { readSheet, sheetOf } from "./sheet";
import type { Invitee, Reading } from "./types";
import { tidyName, wordsOf } from "./words";

type Known = Pick<Invitee, "name" | "email">;

const keyOf = (name: string) => wordsOf(name).join(" ");

/**
 * The people in pasted text. Whatever could be read in two ways comes back as a problem, with
 * its text. `contacts` lend their names to bare addresses, and their addresses to whole names.
 */
export function readPeople(pasted: string, contacts: readonly Known[] = []): Reading {
  const text = normalize(pasted);
  const sheet = sheetOf(text);
  const nameOf = new Map(contacts.map(({ email, name }) => [email, name]));
  // Null where two contacts share a name.
  const named = new Map<string, Known | null>();
  for (const contact of contacts) {
    const key = keyOf(contact.name);
    if (key.includes(" ")) named.set(key, named.has(key) ? null : contact);
  }

  const people = new Map<string, Invitee>();
  const repeated = new Set<string>();
  const { problems, headings }: Pick<Reading, "problems" | "headings"> = {
    problems: [],
    headings: [],
  };
  function add({ name, email, role }: Invitee): void {
    const earlier = people.get(email);
    if (earlier) repeated.add(email);
    people.set(email, {
      name: earlier?.name || name || (nameOf.get(email) ?? ""),
      email,
      role: earlier?.role === "required" ? "required" : role,
    });
  }

  for (const finding of sheet ? readSheet(sheet) : readList(text)) {
    if ("person" in finding) add(finding.person);
    else if ("heading" in finding) headings.push(finding.heading.trim());
    else {
      const { cause, text } = finding.problem;
      const contact = cause === "no_address" && named.get(keyOf(tidyName(text)));
      if (contact) add({ ...contact, role: finding.role ?? "required" });
      else problems.push(finding.problem);
    }
  }
  const columns = sheet?.header ?? null;
  return { people: [...people.values()], problems, repeated: [...repeated], headings, columns };
}
