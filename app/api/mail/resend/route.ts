import { handleResendWebhook } from "@/lib/inbound/resend";

export function POST(request: Request): Promise<Response> {
  return handleResendWebhook(request);
}
