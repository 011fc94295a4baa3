import type { Client } from "@microsoft/microsoft-graph-client";
import { allPages } from "@/lib/providers/calendar/paging";
import { CalendarError } from "@/lib/providers/calendar/types";
import { graphPath } from "@/lib/providers/graph-client";

export function calendarPath(id: string): string {
  return id === "primary" ? "/me/calendar" : `/me/calendars/${encodeURIComponent(id)}`;
}

/** The SDK does not encode query values. */
export function withQuery(path: string, query: Record<string, string>): string {
  const pairs = Object.entries(query).map(([key, value]) => `${key}=${encodeURIComponent(value)}`);
  return `${path}?${pairs.join("&")}`;
}

export function collection<Item>(graph: Client, path: string): Promise<Item[]> {
  return allPages(async (link) => {
    const page: { value?: Item[]; "@odata.nextLink"?: string } = await graph
      .api(link ? graphPath(link) : path)
      .get();
    if (!Array.isArray(page.value)) throw new CalendarError("unreadable");
    return { items: page.value, next: page["@odata.nextLink"] };
  });
}
