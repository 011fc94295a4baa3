import { download, jsonFile } from "@/lib/auth/download";
import { receiptOf } from "@/lib/queries/receipt";

export function GET(
  _: Request,
  { params }: { params: Promise<{ meetingId: string }> },
): Promise<Response> {
  return download(async (member) => {
    const receipt = await receiptOf(member, (await params).meetingId);
    return jsonFile(`receipt-${receipt.content.meetingId}.json`, receipt);
  });
}
