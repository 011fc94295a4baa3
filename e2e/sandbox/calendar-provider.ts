import { HOUR } from "@/lib/time/intervals";
import type { Accounts, NewUser, SandboxUser } from "./accounts";
import type { CalendarStore, StoredEvent } from "./calendar-store";
import type { Faults } from "./faults";
import { Refusal, type Reply, type SandboxRequest, type SandboxServer } from "./http";

/**
 * What the Google and Microsoft stand-ins share. Both name their operations alike:
 * `calendars.list`, `busy.read`, `events.create`, `events.get`, `events.find`, `events.update`,
 * `events.cancel`, `oauth.token` and so on.
 */
export interface CalendarProvider {
  url: string;
  server: SandboxServer;
  faults: Faults;
  accounts: Accounts;
  calendars: CalendarStore;
  addUser(user: NewUser): SandboxUser;
  counters(): { writes: number; writeTimeouts: number; invitations: number };
  stop(): Promise<void>;
}

export function calendarProvider(
  server: SandboxServer,
  accounts: Accounts,
  calendars: CalendarStore,
): CalendarProvider {
  return {
    url: server.url,
    server,
    faults: server.faults,
    accounts,
    calendars,
    addUser: (user) => accounts.add(user),
    counters() {
      const writes = server.calls("events.create", "events.update", "events.cancel");
      const unanswered = ["timeout_before", "timeout_after", "late_write"];
      return {
        writes: writes.length,
        writeTimeouts: writes.filter(({ fault = "" }) => unanswered.includes(fault)).length,
        invitations: calendars.notices.filter(({ kind }) => kind === "invitation").length,
      };
    },
    stop: () => server.stop(),
  };
}

/** Small enough that tests meet a second page, as a service may return less than was asked. */
const PAGE_SIZE = 10;

/** One page of `all`. The fault `lost_page` strikes any page but the first. */
export function pageOf<Item>(
  all: Item[],
  request: SandboxRequest,
  cursorName: string,
  lost: Reply,
): { items: Item[]; next?: string } {
  const offset = Number(request.query.get(cursorName));
  if (offset > 0 && request.fault("lost_page")) throw new Refusal(lost);
  const end = offset + PAGE_SIZE;
  return { items: all.slice(offset, end), next: end < all.length ? String(end) : undefined };
}

export function newVideo(request: SandboxRequest, url: string): NonNullable<StoredEvent["video"]> {
  if (request.fault("video_missing")) return { state: "missing", url };
  return { state: request.fault("video_pending") ? "pending" : "ready", url };
}

/** The fault `reads_back_different`: the provider stores, or shows, the event an hour late. */
export function distorted<Event extends { start: number; end: number }>(
  request: SandboxRequest,
  event: Event,
): Event {
  const shift = request.fault("reads_back_different") ? HOUR : 0;
  return { ...event, start: event.start + shift, end: event.end + shift };
}
