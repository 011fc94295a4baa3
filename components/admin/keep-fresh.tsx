"use client";

import { useRouter } from "next/navigation";
import { useEffect } from "react";

/** Reloads the page's data for as long as it is rendered, while something is awaited. */
export function KeepFresh({ everyMs = 3000 }: { everyMs?: number }): null {
  const router = useRouter();
  useEffect(() => {
    const timer = setInterval(() => document.hidden || router.refresh(), everyMs);
    return () => clearInterval(timer);
  }, [router, everyMs]);
  return null;
}
