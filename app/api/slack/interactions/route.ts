import { after } from "next/server";
import { handleInteraction } from "@/lib/slack/interactions";

export function POST(request: Request): Promise<Response> {
  return handleInteraction(request, after);
}
