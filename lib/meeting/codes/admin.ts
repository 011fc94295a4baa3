import type { Events, Reasons } from "./types";

export const reasons = {} as const satisfies Reasons;

export const events = {} as const satisfies Events;
