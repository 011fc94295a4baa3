import type { Tx } from "@/lib/db/client";
import { intentSchema } from "@/lib/meeting/intent";
import type { Revision } from "@/lib/meeting/signing";
import { type Meeting, STATE_SCHEMA } from "@/lib/meeting/state";

interface Row {
  state: Meeting;
  revision: (Omit<Revision, "signedAt"> & { signedAt: string }) | null;
}

/** Loads a meeting and locks it until the transaction ends. */
export async function lockMeeting(tx: Tx, id: string): Promise<Meeting | null> {
  const locked = await tx.$queryRaw<Row[]>`/* prepared */
    SELECT m.state, (
      SELECT to_jsonb(r) FROM "Revision" r WHERE r."meetingId" = m.id ORDER BY number DESC LIMIT 1
    ) AS revision
    FROM "Meeting" m WHERE m.id = ${id} FOR NO KEY UPDATE`;
  const [meeting = null] = locked.map(assemble);
  // Waiting for the lock refreshes the row, but not the revision that was read beside it.
  const outdated = meeting && meeting.revisionNumber !== (meeting.revision?.number ?? 0);
  return outdated ? loadMeeting(tx, id) : meeting;
}

/** Loads without authorizing: the caller must. */
export async function loadMeetings(tx: Tx, ids: string[]): Promise<Meeting[]> {
  const rows = await tx.$queryRaw<Row[]>`/* prepared */
    SELECT m.state, (
      SELECT to_jsonb(r) FROM "Revision" r WHERE r."meetingId" = m.id ORDER BY number DESC LIMIT 1
    ) AS revision
    FROM "Meeting" m WHERE m.id = ANY(${ids}) ORDER BY array_position(${ids}, m.id)`;
  return rows.map(assemble);
}

export async function loadMeeting(tx: Tx, id: string): Promise<Meeting | null> {
  return (await loadMeetings(tx, [id]))[0] ?? null;
}

function assemble({ state, revision }: Row): Meeting {
  if (state.schema > STATE_SCHEMA) {
    throw new Error(`Meeting ${state.id} was stored by a newer Parley. Upgrade this process.`);
  }
  // A revision that was mangled in the database counts as missing, which stops the meeting.
  const usable = revision && intentSchema.safeParse(revision.intent).success;
  return {
    ...state,
    revision: usable ? { ...revision, signedAt: Date.parse(revision.signedAt) } : null,
  };
}
