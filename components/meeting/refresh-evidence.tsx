"use client";

import { useEffect } from "react";
import { refreshEvidence } from "@/components/decisions/actions";

/** Has calendars read again whenever the page comes into view. */
export function RefreshEvidence({ meetingId }: { meetingId: string }): null {
  useEffect(() => {
    // If this fails, the page still says how old its evidence is, and booking reads again anyway.
    const refresh = () => void (document.hidden || refreshEvidence(meetingId).catch(() => {}));
    refresh();
    document.addEventListener("visibilitychange", refresh);
    return () => document.removeEventListener("visibilitychange", refresh);
  }, [meetingId]);
  return null;
}
