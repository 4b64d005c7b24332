import type { Pace } from '@out-of-order/engine';
import { stepsToMilliseconds } from '@out-of-order/engine';

/** How long a step lasts for someone who watches. A turn-based game has no pace of its own. */
export const WATCHED_STEP_MS: Readonly<Record<Pace, number>> = {
  'real-time': stepsToMilliseconds(1),
  'turn-based': 400,
};

/** An address names a moment in seconds of watching. */
export function secondsAtStep(pace: Pace, step: number): number {
  return (step * WATCHED_STEP_MS[pace]) / 1000;
}

export function stepAtSeconds(pace: Pace, seconds: number): number {
  return Math.round((1000 * seconds) / WATCHED_STEP_MS[pace]);
}

/** After a slow frame the game catches up by at most this much, and lets the rest of the time go. */
const MOST_CATCH_UP_MS = 250;

/** Turns frames of any length into steps of one length. */
export class StepClock {
  readonly #stepMs: number;
  #owedMs = 0;

  constructor(stepMs = WATCHED_STEP_MS['real-time']) {
    this.#stepMs = stepMs;
  }

  /** How far the clock is into the next step, from 0 to 1. */
  get blend(): number {
    return this.#owedMs / this.#stepMs;
  }

  stepsIn(frameMs: number, speed = 1): number {
    this.#owedMs += Math.min(frameMs, MOST_CATCH_UP_MS) * speed;
    const steps = Math.floor(this.#owedMs / this.#stepMs);
    this.#owedMs -= steps * this.#stepMs;
    return steps;
  }
}
