import type { Pace } from '@out-of-order/engine';
import { DomainError } from '../lib/errors.ts';

// Work is counted in ordinary runs, each of which takes a few milliseconds to check.

/** A move in a turn-based game costs about twenty steps of a real-time one. */
const ORDINARY_STEPS: Record<Pace, number> = { 'real-time': 18_000, 'turn-based': 900 };
/** A body up to this size is read at once, which is quicker than sending it to a thread. */
export const ORDINARY_BYTES = 32 * 1024;
/** More than any legal run. A longer log is refused without being played. */
const HEAVIEST = 64;
const SLICES_PER_RUN = 4;

/** The verifier could not check a run. The run may be valid, and can be sent again. */
export class VerifierError extends DomainError<'overloaded' | 'failed'> {}

export interface Work {
  readonly weight: number;
  readonly stepsPerSlice: number;
}

export function workOf(pace: Pace, steps: number): Work {
  const ordinary = ORDINARY_STEPS[pace];
  return { weight: Math.min(HEAVIEST, Math.ceil(steps / ordinary) || 1), stepsPerSlice: ordinary / SLICES_PER_RUN };
}
