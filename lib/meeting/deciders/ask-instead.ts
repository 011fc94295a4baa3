import { requireParticipant } from "../amend";
import { decider } from "../step";
import { aboutPerson } from "./schemas";

/** Lets a person's answer stand in for calendars that cannot be read. Known busy time still counts. */
export const askInstead = decider({
  name: "evidence.ask_instead",
  permission: "steer",
  input: aboutPerson,
  decide(step, { personId }): void {
    requireParticipant(step.intent, personId);
    step.party(personId).askInstead = true;
    step.log("asking_instead", { reason: "organizer" }, personId);
  },
});
