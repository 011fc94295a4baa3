import { z } from "zod";
import { subjects } from "@/lib/audit/subjects";
import { db } from "@/lib/db/client";
import type { Prisma } from "@/lib/db/generated/client";
import type { Actor } from "@/lib/meeting/actor";
import { lineSchema } from "@/lib/meeting/intent";
import { fieldRefusal, parseInput } from "@/lib/meeting/refusal";
import { DAY } from "@/lib/time/intervals";
import { localDateSchema } from "@/lib/time/schemas";
import { dateRange } from "@/lib/time/zones";
import { requirePermission } from "./access";
import { type AuditEntry, entriesOf } from "./audit-entries";

const PAGE = 50;
const EXPORT_PAGE = 1000;
const MAX_MEETINGS = 200;
const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/;

const filterSchema = z
  .object({
    /** An id, a link that holds one, or words of a title. */
    meeting: lineSchema(300),
    /** An address or an id. The actor may be an agent token too. */
    person: lineSchema(300),
    actor: lineSchema(300),
    code: lineSchema(100),
    from: localDateSchema,
    to: localDateSchema,
    /** The id at which the page before ended. */
    before: z.string().regex(/^\d{1,18}$/, "This is not a place in the log."),
  })
  .partial();
export type AuditFilter = z.infer<typeof filterSchema>;

export interface AuditPage {
  /** Newest first. */
  entries: AuditEntry[];
  titles: Record<string, string>;
  /** The meeting that the filter comes down to, if it is a single one. */
  meetingId: string | null;
  older: string | null;
}

export async function searchAudit(
  actor: Actor,
  query: Record<string, unknown>,
  zone: string,
): Promise<AuditPage> {
  await requirePermission(actor, "administer");
  const filter = parseFilter(query);
  const { where, meetingIds } = await conditionsOf(filter, zone);
  const events = await db().auditEvent.findMany({
    where: { AND: [where, filter.before ? { id: { lt: BigInt(filter.before) } } : {}] },
    orderBy: { id: "desc" },
    take: PAGE + 1,
  });
  const entries = await entriesOf(events.slice(0, PAGE), zone);
  const meetings = await db().meeting.findMany({
    where: { id: { in: entries.flatMap(({ meetingId }) => meetingId ?? []) } },
    select: { id: true, title: true },
  });
  return {
    entries,
    titles: Object.fromEntries(meetings.map(({ id, title }) => [id, title])),
    meetingId: meetingIds?.length === 1 ? (meetingIds[0] ?? null) : null,
    older: events.length > PAGE ? (entries.at(-1)?.id ?? null) : null,
  };
}

/** Every match, oldest first, a page at a time. A refusal comes before the first page. */
export async function exportAudit(
  actor: Actor,
  query: Record<string, unknown>,
  zone: string,
): Promise<AsyncGenerator<AuditEntry[]>> {
  await requirePermission(actor, "administer");
  const { where } = await conditionsOf(parseFilter(query), zone);
  return (async function* () {
    for (let after = BigInt(0); ;) {
      const events = await db().auditEvent.findMany({
        where: { AND: [where, { id: { gt: after } }] },
        orderBy: { id: "asc" },
        take: EXPORT_PAGE,
      });
      const last = events.at(-1);
      if (!last) return;
      yield await entriesOf(events, zone);
      after = last.id;
    }
  })();
}

function parseFilter(query: Record<string, unknown>): AuditFilter {
  return parseInput(
    filterSchema,
    Object.fromEntries(Object.entries(query).filter(([, value]) => value)),
  );
}

async function conditionsOf(
  { meeting, person, actor, code, from, to }: AuditFilter,
  zone: string,
): Promise<{ where: Prisma.AuditEventWhereInput; meetingIds: string[] | undefined }> {
  if (from && to && to < from)
    throw fieldRefusal("invalid_input", "to", "The last day is before the first.");
  const meetingIds = meeting ? await meetingIdsOf(meeting) : undefined;
  const start = from ? dateRange(from, from, zone).start : undefined;
  const end = to ? dateRange(to, to, zone).end : undefined;
  const where = {
    subject: meetingIds && { in: meetingIds.map(subjects.meeting) },
    personId: person ? await idOf(person, "person") : undefined,
    actorId: actor ? await idOf(actor, "actor") : undefined,
    code: code || undefined,
    at: { gte: dateOf(start), lt: dateOf(end) },
    id: await idsAround(start, end),
  };
  return { where, meetingIds };
}

const dateOf = (instant: number | undefined) =>
  instant === undefined ? undefined : new Date(instant);

/**
 * Ids follow time to well within a day. Bounding them lets every index that ends in the id go
 * straight to the dates, instead of walking back to them through all that is newer.
 */
async function idsAround(
  start: number | undefined,
  end: number | undefined,
): Promise<Prisma.BigIntFilter> {
  const nearest = async (at: Prisma.DateTimeFilter, order: Prisma.SortOrder) =>
    (
      await db().auditEvent.findFirst({
        where: { at },
        orderBy: { at: order },
        select: { id: true },
      })
    )?.id;
  return {
    gt: start === undefined ? undefined : await nearest({ lt: new Date(start - DAY) }, "desc"),
    lt: end === undefined ? undefined : await nearest({ gt: new Date(end + DAY) }, "asc"),
  };
}

async function meetingIdsOf(text: string): Promise<string[]> {
  const id = UUID.exec(text)?.[0];
  if (id) return [id];
  const found = await db().$queryRaw<{ id: string }[]>`
    SELECT id FROM "Meeting" WHERE strpos(lower(title), lower(${text})) > 0 LIMIT ${MAX_MEETINGS + 1}`;
  if (found.length === 0)
    throw fieldRefusal("not_found", "meeting", "No meeting has that in its title.");
  if (found.length > MAX_MEETINGS) {
    const message = `More than ${MAX_MEETINGS} meetings have that in their title. Paste the link of one.`;
    throw fieldRefusal("invalid_input", "meeting", message);
  }
  return found.map((row) => row.id);
}

async function idOf(text: string, field: string): Promise<string> {
  const id = text.includes("@")
    ? (await db().address.findUnique({ where: { email: text.toLowerCase() } }))?.personId
    : UUID.exec(text)?.[0];
  if (!id) throw fieldRefusal("not_found", field, "Parley knows nobody with this address.");
  return id;
}
