import type { AnyReplay, RunSetup } from '@out-of-order/engine';
import { listNames, type RunSummary } from '@out-of-order/protocol';
import { words } from '../language/words.ts';
import type { Api } from './api.ts';

/** A finished run to watch, race or take over. Its replay has been verified. */
export interface Rival {
  /** What an address calls it. */
  readonly id: string;
  readonly name: string;
  readonly score: number;
  readonly replay: AnyReplay;
  /** Undefined unless the server has it. */
  readonly run?: RunSummary | undefined;
}

/** A run's player, or those of its team who have names. */
export function namePlayers({ player, players }: Pick<RunSummary, 'player' | 'players'>): string {
  return players ? listNames(players) : player.name;
}

export function describeRank(rank: number, isAmongBots = false): string {
  return isAmongBots ? words.board.amongBots(words.rank(rank)) : words.rank(rank);
}

export function hasPlayer(
  { player, players }: Pick<RunSummary, 'player' | 'players'>,
  id: string | undefined,
): boolean {
  return id !== undefined && (players ?? [player]).some((each) => each?.id === id);
}

/** The token lets a player see their own daily run while its day is open, and the tries of their leagues. */
export async function fetchRun(api: Api, id: string, token: string | undefined): Promise<Rival> {
  const [run, replay] = await Promise.all([api.readRun(id, token), api.readReplay(id, token)]);
  return { id, run, name: namePlayers(run), score: run.score, replay };
}

/** In a daily, the ghost is the player's own best of the day. */
export async function fetchOwnDailyBest(
  api: Api,
  setup: RunSetup,
  token: string | undefined,
): Promise<Rival | undefined> {
  const { challenges } = await api.readToday(token);
  const best = challenges.find(({ game, variant }) => game === setup.game && variant === setup.variant)?.best;
  const own = best ? await fetchRun(api, best.run, token) : undefined;
  return own?.replay.seed === setup.seed && own.replay.rules === setup.rules
    ? { ...own, name: words.race.yourBest }
    : undefined;
}
