import type { Interval } from "@/lib/time/intervals";
import type { Contact } from "../intent";
import { contactBar, personOf, type Scene, zoneOf } from "../scene";
import { deadlineOf } from "../state";
import type { Blanks, Message, MessageKind, Question } from "./state";

export interface Order {
  kind: MessageKind;
  recipients: Contact[];
  times?: Interval[];
  question?: Question;
  event?: Blanks["event"];
  /** The person who acts, if not the one who is moving the meeting or signed its revision. */
  actingId?: string;
}

export type Planned = Blanks & Pick<Message, "route">;

const NEVER_THREADED: MessageKind[] = ["link", "confirm", "invitation", "cancellation"];

const bare = ({ personId, name, email }: Contact): Contact => ({ personId, name, email });

/** The mails for an order: one answer to the thread for those on it, and one each for the rest. */
export function planMails(scene: Scene, order: Order): Planned[] {
  const thread = NEVER_THREADED.includes(order.kind) ? null : scene.intent.thread;
  const reachable = (people: Contact[]) => people.filter((person) => !contactBar(scene, person));
  const onThread = new Set([...(thread?.to ?? []), ...(thread?.cc ?? [])].map((p) => p.personId));

  const mails = order.recipients
    .filter(({ personId }) => !onThread.has(personId))
    .map((person) => fill(scene, order, { to: [bare(person)], cc: [], threaded: false }, person));
  const reader = order.recipients.find(({ personId }) => onThread.has(personId));
  if (thread && reader) {
    const [to, cc] = [reachable(thread.to), reachable(thread.cc)];
    const audience = to.length > 0 ? { to, cc } : { to: cc, cc: [] };
    mails.unshift(fill(scene, order, { ...audience, threaded: true }, reader));
  }
  return mails;
}

function fill(
  scene: Scene,
  { kind, times = [], question, event = null, actingId }: Order,
  audience: Pick<Blanks, "to" | "cc" | "threaded">,
  reader: Contact,
): Planned {
  const { meeting, facts, intent } = scene;
  const hasMailbox = Boolean(personOf(scene, meeting.organizerId).member?.mailbox);
  const wantsMailbox = intent.outreach.sender === "mailbox" && !NEVER_THREADED.includes(kind);
  const route =
    hasMailbox && kind !== "link" && (wantsMailbox || !facts.mailService) ? "mailbox" : "service";
  // An agent may read the organizer's mailbox, and a thread has many readers: no token goes there.
  const isPrivate = route === "service" && !audience.threaded;
  const isOrganizer = reader.personId === meeting.organizerId;
  const linkless = kind === "cancellation" || isOrganizer || (!isPrivate && !facts.mailService);
  const moverId = meeting.move?.by.kind === "member" ? meeting.move.by.id : null;
  const acting = actingId ?? moverId ?? meeting.revision?.signedBy ?? meeting.organizerId;
  return {
    kind,
    ...audience,
    route,
    link: linkless ? "none" : isPrivate ? "personal" : "shared",
    zone: zoneOf(scene, reader.personId),
    times: times.map(({ start, end }) => ({ start, end })),
    question: question ?? null,
    event,
    deadline: deadlineOf(meeting, intent),
    organization: facts.organization,
    delegate:
      acting === meeting.organizerId ? null : (personOf(scene, acting).member?.contact ?? null),
    moving: meeting.move !== null,
  };
}
