import type { MeetingChanged } from "@/lib/commands/store/save-meeting";

/** Handlers by job kind. Each runs at least once, and is tried again if it throws. */
export const handlers: Record<string, (payload: never) => Promise<void>> = {};

/** Told of each change that people or agents care about. If one throws, all are told again. */
export const listeners: ((change: MeetingChanged) => Promise<void>)[] = [];

/** Tasks by name. One worker at a time runs each, `everyMs` after it last finished. */
export const periodic: Record<string, { everyMs: number; run(): Promise<void> }> = {};
