import { setFlagsFromString } from "node:v8";

/** For a process about to be started: without it, glibc keeps a pool of freed memory for each thread. */
export const FRUGAL_MALLOC = { MALLOC_ARENA_MAX: "2" };

/**
 * On a large machine V8 lets the heap grow to four times what is live before it collects. This
 * collects sooner. Unlike a heap limit, it cannot fail a large calendar file or mail.
 */
export function keepHeapSmall(): void {
  setFlagsFromString("--heap-growing-percent=20");
}
