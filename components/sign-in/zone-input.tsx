"use client";

import type { ReactNode } from "react";
import { useBrowserZone } from "@/components/ui/use-browser-zone";

/** Sends the browser's zone along, which becomes a new member's. */
export function ZoneInput(): ReactNode {
  return <input type="hidden" name="zone" value={useBrowserZone() ?? ""} />;
}
