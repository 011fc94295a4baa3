export type Role = "required" | "optional";

export interface Invitee {
  name: string;
  email: string;
  role: Role;
}

export type Cause =
  | "no_address"
  | "bad_address"
  | "several_addresses"
  | "unclear_name"
  | "unclear_role"
  | "blind_copy";

/** Text that was not turned into a person. It is handed back, to be corrected. */
export interface Problem {
  /** Counted from 1. */
  line: number;
  text: string;
  cause: Cause;
  message: string;
}

/** What one piece of pasted text turned out to be. */
export type Finding = { person: Invitee } | { problem: Problem; role?: Role } | { heading: string };

export interface Reading {
  people: Invitee[];
  problems: Problem[];
  /** Addresses that came more than once. Such a person is required if any mention says so. */
  repeated: string[];
  /** Titles, column names and mail headers that name nobody. */
  headings: string[];
  /** The row of column names, if there was one. A row that is handed back needs it. */
  columns: string | null;
}
