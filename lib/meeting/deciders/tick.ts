import { decider } from "../step";
import { aboutMeeting } from "./schemas";

/** Does nothing itself: what time or new facts have brought about follows as after any command. */
export const tick = decider({
  name: "meeting.tick",
  permission: "operate",
  input: aboutMeeting,
  decide: () => {},
});
