import { endMove } from "../booking/move";
import { idSchema } from "../intent";
import { Refusal } from "../refusal";
import { findRequest, requirePending } from "../requests";
import { pendingRequests, type Request } from "../state";
import { decider } from "../step";
import { turnDown } from "../turn-down";
import { aboutMeeting } from "./schemas";

/** Takes back one's own request, or all of them. Nothing that was approved is undone. */
export const withdraw = decider({
  name: "request.withdraw",
  permission: "draft",
  input: aboutMeeting.extend({ requestId: idSchema.optional() }),
  decide(step, { requestId }): { withdrawn: string[] } {
    const { meeting, actor } = step;
    // An organizer's tokens count as one agent, and people may clear away what an agent left.
    const isOwn = ({ requestedBy: { kind } }: Request) => kind === "agent" || kind === actor.kind;
    const requests = requestId
      ? [findRequest(step, requestId)]
      : pendingRequests(meeting).filter(isOwn);
    for (const request of requests) {
      if (!isOwn(request)) throw new Refusal("not_permitted");
      if (requestId) requirePending(step, request);
      if (request.status === "pending") turnDown(step, request, "withdrawn");
    }
    if (!requestId && meeting.move?.by.kind === "agent" && !meeting.operation)
      endMove(step, "withdrawn");
    if (!requestId && actor.kind === "member" && meeting.draft) {
      if (meeting.revisionNumber > 0) meeting.draft = null;
      else step.enter("cancelled");
    }
    return { withdrawn: requests.map(({ id }) => id) };
  },
});
