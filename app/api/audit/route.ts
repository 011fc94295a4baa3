import { auditCsv, auditJson, streamOf } from "@/lib/audit/export";
import { download } from "@/lib/auth/download";
import { recordAuditExport } from "@/lib/commands/admin/audit";
import { run } from "@/lib/commands/run";
import { exportAudit } from "@/lib/queries/audit-search";

const FORMATS = {
  csv: { type: "text/csv", write: auditCsv },
  json: { type: "application/json", write: auditJson },
};

export function GET(request: Request): Promise<Response> {
  return download(async (member) => {
    const { format: asked = "csv", ...filter } = Object.fromEntries(
      new URL(request.url).searchParams,
    );
    const pages = await exportAudit(member, filter, member.zone);
    const format = await run(member, recordAuditExport, { format: asked });
    const { type, write } = FORMATS[format];
    return { name: `audit.${format}`, type, body: streamOf(write(pages)) };
  });
}
