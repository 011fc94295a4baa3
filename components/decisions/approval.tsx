import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button-link";
import { Disclosure } from "@/components/ui/disclosure";
import { Field } from "@/components/ui/field";
import { Textarea } from "@/components/ui/textarea";
import { permissionsToReview } from "@/lib/meeting/deciders/approve";
import { displayName } from "@/lib/meeting/intent";
import { messagesOf } from "@/lib/meeting/requests";
import type { Request } from "@/lib/meeting/state";
import { mailViewOf } from "@/lib/queries/decisions/mail";
import { actorInWords, type Matter, mayEdit } from "@/lib/queries/decisions/matter";
import { formatSlot } from "@/lib/time/format";
import { Ask, Controls, notGranted, Tap } from "./controls";
import { MailPreview } from "./mail-preview";
import { listOf } from "./people-controls";
import { PlannedEvent } from "./planned-event";
import { Terms, TermsDiff } from "./terms";

const WORDS: Record<Request["kind"], { approve: string; ifRejected: string }> = {
  sign: { approve: "Sign", ifRejected: "The draft is discarded." },
  mail: { approve: "Approve and send", ifRejected: "This mail is not sent." },
  book: {
    approve: "Approve and book",
    ifRejected: "This time is ruled out, and the next best one is proposed.",
  },
  update: { approve: "Approve and update", ifRejected: "The event stays as it is." },
  reschedule: {
    approve: "Approve and move",
    ifRejected: "This time is ruled out, and the event stays where it is.",
  },
  cancel: { approve: "Approve and cancel", ifRejected: "The meeting goes ahead." },
};

interface ApprovalProps {
  matter: Matter;
  request: Request;
  brief: boolean;
}

export function mayApprove({ meeting, may }: Matter, request: Request): boolean {
  return permissionsToReview(meeting, request).every((permission) => may(permission));
}

export function ApprovalDecision(props: ApprovalProps): ReactNode {
  const { matter, request, brief } = props;
  const { kind, slot, requestedBy, note } = request;
  return (
    <>
      {kind === "sign" && <Draft matter={matter} />}
      {kind === "cancel" ? (
        <p className="font-medium">
          {slot
            ? `Cancel the meeting on ${formatSlot(slot, matter.viewer.zone)}, and tell its guests.`
            : "Cancel the meeting. Nothing is booked yet."}
        </p>
      ) : (
        slot && <PlannedEvent matter={matter} slot={slot} brief={brief} />
      )}
      <Mails {...props} />
      {requestedBy.id !== null && (
        <div className="text-muted">
          {actorInWords(matter, requestedBy)} asked for this
          {note ? ", with a note that only approvers see:" : "."}
          {note && (
            <blockquote
              dir="auto"
              className="mt-1 border-l-2 pl-3 wrap-anywhere whitespace-pre-wrap text-ink"
            >
              {note}
            </blockquote>
          )}
        </div>
      )}
      {matter.may("steer") && <Verdict {...props} />}
    </>
  );
}

function Draft({ matter }: { matter: Matter }): ReactNode {
  const { draft, revision } = matter.meeting;
  if (!draft) return null;
  if (revision) return <TermsDiff matter={matter} before={revision.intent} after={draft.intent} />;
  return (
    <>
      <Terms matter={matter} intent={draft.intent} part="main" />
      <Disclosure summary="The other terms">
        <Terms matter={matter} intent={draft.intent} part="rest" />
      </Disclosure>
    </>
  );
}

function Mails({ matter, request, brief }: ApprovalProps): ReactNode {
  const { meeting } = matter;
  const intent = (request.kind === "sign" && meeting.draft?.intent) || matter.intent;
  // A member's draft is read for its terms. Any other mail is itself what is being approved.
  const folded = brief && request.kind === "sign" && request.requestedBy.kind === "member";
  return messagesOf(meeting, request).map((message, index) => (
    <Disclosure
      key={message.id}
      open={index === 0 && !folded}
      summary={`The mail to ${listOf([...message.to, ...message.cc].map(displayName))}`}
    >
      <MailPreview mail={mailViewOf(message, intent)} />
    </Disclosure>
  ));
}

function Verdict({ matter, request }: ApprovalProps): ReactNode {
  const { meeting, viewer } = matter;
  const { id: requestId, kind, digest, messageIds, requestedBy } = request;
  const lacking = permissionsToReview(meeting, request).find(
    (permission) => !matter.may(permission),
  );
  const edit = kind === "sign" && mayEdit(matter) && (
    <ButtonLink href={`/meetings/${meeting.id}/edit`} prefetch={false} variant="ghost">
      Edit
    </ButtonLink>
  );
  if (lacking) {
    return (
      <>
        <p className="font-medium">{notGranted(matter, lacking)} This waits for them.</p>
        <Controls>
          {requestedBy.id === viewer.personId && (
            <Tap
              matter={matter}
              verb="withdraw"
              values={{ requestId }}
              label="Withdraw"
              size="md"
            />
          )}
          {edit}
        </Controls>
      </>
    );
  }
  return (
    <Controls>
      <Tap
        matter={matter}
        verb="approve"
        values={{ requestId, digest }}
        label={kind === "sign" && messageIds.length > 0 ? "Sign and send" : WORDS[kind].approve}
        variant="primary"
        size="md"
      />
      <Ask
        matter={matter}
        verb="reject"
        values={{ requestId }}
        label="Reject"
        size="md"
        description={WORDS[kind].ifRejected}
        submit="Reject it"
        danger
      >
        <Field
          label="Why"
          name="reason"
          optional
          hint="Whoever asked can read this. Guests cannot."
        >
          <Textarea maxLength={500} />
        </Field>
      </Ask>
      {edit}
    </Controls>
  );
}
