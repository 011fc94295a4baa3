import { download, jsonFile } from "@/lib/auth/download";
import { exportPerson } from "@/lib/queries/people-export";

export function GET(
  _: Request,
  { params }: { params: Promise<{ personId: string }> },
): Promise<Response> {
  return download(async (member) =>
    jsonFile("person.json", await exportPerson(member, (await params).personId)),
  );
}
