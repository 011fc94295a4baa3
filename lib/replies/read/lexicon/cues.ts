import { named } from "../grammar/phrases";
import { DOUBT } from "./doubt";
import { FILLER } from "./filler";
import { NO } from "./no";
import { TALK } from "./talk";
import { YES } from "./yes";

/** What a phrase says about the time beside it. The longest phrase wins, then the earliest cue. */
const CUES = { ...YES, ...NO, ...DOUBT, ...TALK, ...FILLER };

export type Cue = keyof typeof CUES;
export const CUE_PHRASES = named<Cue>(CUES);
