import { config } from "@/lib/config";
import { metricsResponse } from "@/lib/metrics/prometheus";

export const dynamic = "force-dynamic";

export function GET(request: Request): Promise<Response> {
  return metricsResponse(config().PARLEY_METRICS_TOKEN, request.headers.get("authorization"));
}
