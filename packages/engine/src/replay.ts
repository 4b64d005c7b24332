import { type InputLog, joinLogs, splitLog } from './input-log.ts';

export const REPLAY_FORMAT = 1;
export const TEAM_REPLAY_FORMAT = 2;

interface Header {
  readonly game: string;
  readonly variant: string;
  readonly rules: number;
  readonly seed: number;
  readonly daily: boolean;
}

/** With its inputs, everything that a run depends on. */
export interface RunSetup extends Header {
  /** Left out for one player. */
  readonly seats?: number | undefined;
}

/** The record of one player's run. */
export interface Replay extends Header {
  readonly format: typeof REPLAY_FORMAT;
  readonly inputs: InputLog;
}

export interface TeamReplay extends Header {
  readonly format: typeof TEAM_REPLAY_FORMAT;
  /** One log for each seat. */
  readonly seats: readonly InputLog[];
}

export type AnyReplay = Replay | TeamReplay;

export function createReplay({ game, variant, rules, seed, daily }: Header, inputs: InputLog): Replay {
  return { format: REPLAY_FORMAT, game, variant, rules, seed, daily, inputs };
}

export function createTeamReplay(
  { game, variant, rules, seed, daily }: Header,
  seats: readonly InputLog[],
): TeamReplay {
  return { format: TEAM_REPLAY_FORMAT, game, variant, rules, seed, daily, seats };
}

/** The replay of a run, in the format for its count of seats. `inputs` are those that its steps were given. */
export function replayOf(setup: RunSetup, inputs: InputLog): AnyReplay {
  const { seats = 1 } = setup;
  return seats === 1 ? createReplay(setup, inputs) : createTeamReplay(setup, splitLog(inputs, seats));
}

export function isTeamReplay(replay: AnyReplay): replay is TeamReplay {
  return replay.format === TEAM_REPLAY_FORMAT;
}

export function setupOfReplay(replay: AnyReplay): RunSetup {
  const { game, variant, rules, seed, daily } = replay;
  return { game, variant, rules, seed, daily, ...(isTeamReplay(replay) && { seats: replay.seats.length }) };
}

/** The inputs that a replay's steps are given. */
export function inputsOfReplay(replay: AnyReplay): InputLog {
  return isTeamReplay(replay) ? joinLogs(replay.seats) : replay.inputs;
}
