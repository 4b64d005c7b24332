import { stepsToMilliseconds } from '@out-of-order/engine';

const STEP_MS = stepsToMilliseconds(1);
/** After a slow frame the game catches up by at most this much, and lets the rest of the time go. */
const MOST_CATCH_UP_MS = 250;

/** Turns frames of any length into steps of one length. */
export class StepClock {
  #owedMs = 0;

  /** How far the clock is into the next step, from 0 to 1. */
  get blend(): number {
    return this.#owedMs / STEP_MS;
  }

  stepsIn(frameMs: number): number {
    this.#owedMs += Math.min(frameMs, MOST_CATCH_UP_MS);
    const steps = Math.floor(this.#owedMs / STEP_MS);
    this.#owedMs -= steps * STEP_MS;
    return steps;
  }
}
