import { decider } from "../step";
import { aboutPerson } from "./schemas";

/** The organizer has dealt with a participant's question. */
export const dismissNote = decider({
  name: "note.dismiss",
  permission: "steer",
  input: aboutPerson,
  decide(step, { personId }): void {
    const party = step.meeting.parties[personId];
    if (!party?.note) return;
    party.note = null;
    step.log("item_dismissed", { item: "note" }, personId);
  },
});
