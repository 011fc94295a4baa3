import { openApiDocument } from "@/lib/agent/openapi";

export function GET(): Response {
  return Response.json(openApiDocument());
}
