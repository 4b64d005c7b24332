import type { InputLog } from './input-log.ts';

export const REPLAY_FORMAT = 1;

/** With its inputs, everything that a run depends on. */
export interface RunSetup {
  readonly game: string;
  readonly variant: string;
  readonly rules: number;
  readonly seed: number;
  readonly daily: boolean;
}

export interface Replay extends RunSetup {
  readonly format: typeof REPLAY_FORMAT;
  readonly inputs: InputLog;
}

export function createReplay({ game, variant, rules, seed, daily }: RunSetup, inputs: InputLog): Replay {
  return { format: REPLAY_FORMAT, game, variant, rules, seed, daily, inputs };
}
