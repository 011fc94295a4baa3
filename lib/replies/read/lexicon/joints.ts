import { named } from "../grammar/phrases";

/** Words and marks that end one clause and begin another. */
const JOINTS = {
  comma: ",|/|+",
  colon: ":|-",
  open: "(",
  close: ")",
  and: "and; as well as; and / or",
  or: "or",
  but: "but|though|although|however|whereas|yet_i",
  so: ";|therefore|hence|thus; so_that|which_means|meaning; that is why",
  because: `because|since|due_to|given_that|given_the|given_my|given_our|when|while|where|whilst
    as_i_said`,
  restated: "i.e.; in other words",
  than: "than",
  if: `if|provided|providing|assuming|in_case|whether; as|so long as; on condition; in the event`,
  unless: "unless",
  except: `except|excepting|excluding|minus|bar|barring|besides|save_for|exluding|excl for|on?
    apart|aside from; other|othr|rather than; with|at the? exception of; leaving aside|out
    not counting; ignoring|skipping|avoiding|omitting
    with one|a|the|a_single carve_out|exception|caveat; instead of; outside of|from; broken up by
    not including; with a|my|the|one? lunch|short? break|pause|interruption
    the? only|one|sole? exception is|being`,
} as const;

export type Joint = keyof typeof JOINTS;
export const JOINT_PHRASES = named<Joint>(JOINTS);

export function isListing(joint: Joint | null | undefined): boolean {
  return joint === "and" || joint === "or";
}

/** A joint across which two parts may share one verdict. */
export function isLoose(joint: Joint | null | undefined): boolean {
  return /^(comma|colon|open|close|and|or|restated)$/.test(joint ?? "");
}
