import type { FaultKind } from "@/e2e/sandbox/faults";
import type { Interval } from "@/lib/time/intervals";
import type { Colleague } from "../company";

export const HOST_KINDS = ["google", "microsoft", "caldav"] as const;
export type HostKind = (typeof HOST_KINDS)[number];

export type Call = "read" | "create" | "get" | "find" | "update" | "cancel";

/** Planted in the title and place of every event that Parley did not write. */
export const PRIVATE_WORDS = "planted-private-words";

/** A provider's side of one member's calendar, the same for every kind. */
export interface Remote {
  connect(): Promise<void>;
  /** Events that Parley wrote and that still stand, as the provider has them. */
  events(): Promise<(Interval & { id: string })[]>;
  /** An event that the owner makes by hand. */
  addEvent(time: Interval, guests?: string[]): Promise<void>;
  move(eventId: string, time: Interval): Promise<void>;
  remove(eventId: string): Promise<void>;
  decline(eventId: string, email: string): Promise<void>;
  revoke(): void;
  /** Without `times`, it lasts until `heal`. */
  fail(call: Call, kind: FaultKind, times?: number): void;
  heal(): void;
  /** Lets late writes land. */
  release(): Promise<void>;
}

export interface Host extends Colleague, Remote {
  accountId: string;
  calendarId: string;
}
