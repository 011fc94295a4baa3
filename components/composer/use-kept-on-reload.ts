import { useEffect, useEffectEvent } from "react";

const NAME = "parley.composer";

function isReturn(): boolean {
  const [entry] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return entry?.type === "reload" || entry?.type === "back_forward";
}

/** Storage can be full or forbidden. The form then works as it would without it. */
function withStorage(work: (storage: Storage) => void): void {
  try {
    work(sessionStorage);
  } catch {}
}

/**
 * Carries `state` over a reload, into a form that starts from the same `basis`. It is stored only
 * as the page unloads, so a form that was sent leaves nothing behind.
 */
export function useKeptOnReload<State>(
  basis: string,
  state: State,
  restore: (kept: State) => void,
): void {
  const keep = useEffectEvent(() =>
    withStorage((storage) => storage.setItem(NAME, JSON.stringify({ basis, state }))),
  );
  const takeBack = useEffectEvent(() =>
    withStorage((storage) => {
      const kept = JSON.parse(storage.getItem(NAME) ?? "null");
      storage.removeItem(NAME);
      if (kept?.basis === basis && isReturn()) restore(kept.state);
    }),
  );
  useEffect(() => {
    const mounted = new AbortController();
    takeBack();
    addEventListener("pagehide", () => keep(), { signal: mounted.signal });
    addEventListener("pageshow", () => takeBack(), { signal: mounted.signal });
    return () => mounted.abort();
  }, []);
}
