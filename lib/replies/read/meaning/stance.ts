export type Stance =
  /** Times with nothing said about them. */
  | "bare"
  | "offer"
  /** Ruled out. */
  | "busy"
  /** Full or taken up, though perhaps not entirely. */
  | "crowded"
  | "hedged"
  /** Someone else's availability. */
  | "foreign"
  /** Brought up for comment. */
  | "topic"
  /** The past, or small talk. */
  | "aside"
  | "unclear";

export function isOffer(stance: Stance): boolean {
  return stance === "offer" || stance === "bare";
}

export function isNegative(stance: Stance | undefined): boolean {
  return stance === "busy" || stance === "crowded";
}
