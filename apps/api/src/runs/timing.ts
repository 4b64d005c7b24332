import { type Pace, stepsToMilliseconds } from '@out-of-order/engine';
import { ApiProblem } from '../http/problem.ts';

const EARLY_TOLERANCE_MS = 2000;
const LIVE_PERCENT = 110;
const LIVE_GRACE_MS = 15_000;

/** Refuses a run that arrived sooner than it could be played, and says whether it counts as live. */
export function judgeTiming(pace: Pace, steps: number, elapsedMs: number): { live: boolean | null } {
  if (pace === 'turn-based') return { live: null };
  const lengthMs = stepsToMilliseconds(steps);
  const earlyByMs = lengthMs - EARLY_TOLERANCE_MS - elapsedMs;
  if (earlyByMs > 0) {
    const wait = Math.ceil(earlyByMs / 1000);
    const inSeconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;
    const detail = `The run takes ${inSeconds(lengthMs)} to play, but its ticket is only ${inSeconds(elapsedMs)} old. Send it again in ${wait} s.`;
    throw new ApiProblem('too-early', detail, wait);
  }
  return { live: elapsedMs <= (lengthMs * LIVE_PERCENT) / 100 + LIVE_GRACE_MS };
}
