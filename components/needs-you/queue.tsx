import Link from "next/link";
import type { ReactNode } from "react";
import { mayApprove } from "@/components/decisions/approval";
import { Decision, DecisionBadge, labelOf } from "@/components/decisions/decision";
import { Relative } from "@/components/decisions/when";
import { Card, CardBody } from "@/components/ui/card";
import type { Queue } from "@/lib/queries/needs-you";
import { DAY } from "@/lib/time/intervals";
import { type Approvable, Batch, BatchChoice } from "./batch";

type Entry = Queue["entries"][number];

function approvableOf({ item, matter }: Entry): Approvable | null {
  const request = matter.meeting.requests.find(({ id }) => id === item.itemId);
  if (!request || !matter.intent || !mayApprove(matter, request)) return null;
  const { id: requestId, digest } = request;
  const title = `${matter.intent.title} (${labelOf(item).toLowerCase()})`;
  return { meetingId: matter.meeting.id, requestId, digest, title };
}

export function QueueList({ entries, empty }: { entries: Entry[]; empty: ReactNode }): ReactNode {
  return (
    <Batch approvable={entries.flatMap((entry) => approvableOf(entry) ?? [])}>
      {entries.length === 0 ? (
        empty
      ) : (
        <div className="space-y-3">
          {entries.map((entry) => (
            <QueueCard key={`${entry.matter.meeting.id} ${entry.item.itemId}`} {...entry} />
          ))}
        </div>
      )}
    </Batch>
  );
}

function QueueCard({ item, matter }: Entry): ReactNode {
  const { meeting, viewer, nameOf } = matter;
  const title = matter.intent?.title ?? "A damaged meeting";
  const approvable = approvableOf({ item, matter });
  const now = matter.intent ? matter.facts.now : item.dueAt;
  return (
    <Card aria-label={`${title}: ${labelOf(item)}`}>
      <CardBody className="space-y-3 sm:py-4">
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
          <div className="flex min-w-0 items-center gap-1">
            {approvable && <BatchChoice {...approvable} />}
            <h2 className="min-w-0 text-[0.9375rem] font-semibold tracking-tight">
              <Link
                href={`/meetings/${meeting.id}`}
                prefetch={false}
                className="hover:text-accent hover:underline"
              >
                <bdi>{title}</bdi>
              </Link>
            </h2>
          </div>
          <DecisionBadge item={item} />
          <p className="text-[0.8125rem] text-muted max-sm:basis-full sm:ml-auto">
            {meeting.organizerId !== viewer.personId && (
              <>
                For <bdi className="font-medium text-ink">{nameOf(meeting.organizerId)}</bdi> ·{" "}
              </>
            )}
            <span className={item.dueAt < now + DAY / 2 ? "font-medium text-danger" : undefined}>
              {item.dueAt < now ? "Was due" : "Due"}{" "}
              <Relative at={item.dueAt} now={now} zone={viewer.zone} />
            </span>
          </p>
        </div>
        <Decision matter={matter} item={item} brief />
      </CardBody>
    </Card>
  );
}
