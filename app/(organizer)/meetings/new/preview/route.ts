import { readObject } from "@/lib/agent/gate";
import { download, jsonFile } from "@/lib/auth/download";
import { previewOf } from "@/lib/queries/composer-preview";

/** A route and not a server action, because actions queue: a slow calendar would delay signing. */
export function POST(request: Request): Promise<Response> {
  return download(async (member) => {
    const form = await readObject(request, member);
    return jsonFile("preview.json", await previewOf(member, form));
  });
}
