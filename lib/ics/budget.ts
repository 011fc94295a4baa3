import { IcsError } from "./ics-error";

const STEPS = 10_000_000;

/** Looking at one day or clock time is one step. Placing an occurrence in time costs this many. */
export const OCCURRENCE_COST = 25;

/** Bounds the work on one file by counting, so that it is read or refused alike on any machine. */
export class Budget {
  private left = STEPS;

  spend(steps = 1): void {
    this.left -= steps;
    if (this.left < 0) throw new IcsError("too_much_work");
  }
}
