import { Refusal } from "@/lib/meeting/refusal";
import { admit, PRIVATE_HEADERS, refusalResponse } from "@/lib/participant/admit";
import { ownCalendarFile } from "@/lib/queries/participant";

export async function GET(
  _request: Request,
  { params }: { params: Promise<{ token: string }> },
): Promise<Response> {
  const opened = await admit((await params).token);
  if (opened instanceof Refusal) return refusalResponse(opened);
  if (opened.status !== "current") return refusalResponse(new Refusal(`link_${opened.status}`));
  const file = ownCalendarFile(opened);
  if (!file) return refusalResponse(new Refusal("not_found", { message: "No time is booked." }));
  return new Response(file, {
    headers: {
      ...PRIVATE_HEADERS,
      "Content-Type": "text/calendar; charset=utf-8",
      "Content-Disposition": 'attachment; filename="meeting.ics"',
    },
  });
}
