import { openApiDocument } from "@/lib/agent/openapi";
import { config } from "@/lib/config";

export function GET(): Response {
  return Response.json({ ...openApiDocument(), servers: [{ url: config().PARLEY_URL }] });
}
