import type { Cause, Finding } from "./types";

const MESSAGES: Record<Cause, (subject: string) => string> = {
  no_address: (text) => `“${text}” has no mail address. Add one, or remove it.`,
  bad_address: (fault) => fault,
  several_addresses: (text) => `“${text}” has several addresses. Keep the one to write to.`,
  unclear_name: (name) =>
    `Is “${name}” the name for the address beside it, or someone else? Write Name <address> for each person.`,
  unclear_role: (role) => `“${role}” is neither required nor optional. Write one of the two.`,
  blind_copy: () =>
    "People on Bcc would be seen by everyone in the invitation. Remove “Bcc:” to invite them.",
};

export function shorten(text: string): string {
  const line = text.slice(0, 200).replace(/\s+/g, " ").trim();
  return line.length > 60 ? `${line.slice(0, 59)}…` : line;
}

/** `subject` is the part of `text` that the message is about. */
export function problem(cause: Cause, line: number, text: string, subject = text): Finding {
  const message = MESSAGES[cause](cause === "bad_address" ? subject : shorten(subject));
  return { problem: { line, text: text.trim(), cause, message } };
}
