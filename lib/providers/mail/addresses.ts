import { addressParser } from "postal-mime";
import { repairWindows1252 } from "./charset";
import type { Mailbox } from "./types";

const PLAIN_ADDRESS = /^[^\s\p{Cc}@<>(),;:"\\[\]]{1,64}@[^\s\p{Cc}@<>(),;:"\\[\]]{1,255}$/u;

/** Whether the text is one bare address, with nothing that could end a header or add a recipient. */
export function isAddress(text: string): boolean {
  return PLAIN_ADDRESS.test(text);
}

/** The mailboxes of an address header, with groups opened and addresses in lower case. */
export function parseMailboxes(header: string): Mailbox[] {
  return addressParser(header, { flatten: true }).flatMap(({ name, address }) =>
    address && isAddress(address)
      ? [{ name: repairWindows1252(name), email: address.toLowerCase() }]
      : [],
  );
}

export function domainOf(address: string): string {
  return address.slice(address.lastIndexOf("@") + 1).toLowerCase();
}
