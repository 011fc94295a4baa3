import type { calendar_v3 } from "googleapis/build/src/apis/calendar/index.js";
import { allPages } from "@/lib/providers/calendar/paging";
import { CalendarError } from "@/lib/providers/calendar/types";

export function listEvents(
  api: calendar_v3.Calendar,
  query: calendar_v3.Params$Resource$Events$List,
): Promise<calendar_v3.Schema$Event[]> {
  return allPages(async (pageToken) => {
    const { data } = await api.events.list({ ...query, maxResults: 2500, pageToken });
    // An empty page may leave `items` out, so only `kind` tells it from some other 200.
    if (data.kind !== "calendar#events") throw new CalendarError("unreadable");
    return { items: data.items ?? [], next: data.nextPageToken };
  });
}
