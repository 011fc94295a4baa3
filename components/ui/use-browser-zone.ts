import { useSyncExternalStore } from "react";

const neverChanges = () => () => {};

/** Undefined on the server, and until the page has hydrated. */
export function useBrowserZone(): string | undefined {
  return useSyncExternalStore(
    neverChanges,
    () => Intl.DateTimeFormat().resolvedOptions().timeZone,
    () => undefined,
  );
}
