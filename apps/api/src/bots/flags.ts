// Reads the flags of `play` and `submit`. Each mistake is one sentence that names its flag.
import {
  type DescribedModule,
  findGame,
  findRules,
  MAX_SEED,
  type RulesRequest,
  type VersionRequest,
} from '@out-of-order/engine';
import { GAME_MODULES, GAMES } from '@out-of-order/games';
import { OperatorError, orThrow } from '../lib/errors.ts';

const mistake = (message: string): OperatorError => new OperatorError(message);

export function readGame(id: string, request: RulesRequest): DescribedModule {
  const { game } = orThrow(findGame(GAMES, id), mistake);
  orThrow(findRules(game, request), mistake);
  return GAME_MODULES[GAMES.indexOf(game)] as DescribedModule;
}

export function readVersion(text: string): VersionRequest {
  const version = text.trim().toLowerCase();
  if (version === 'current') return version;
  if (/^\d+$/.test(version)) return Number(version);
  throw mistake(`--rules must be a whole number or "current", not "${text}".`);
}

export function readSeed(text: string | undefined): number {
  if (text === undefined) throw mistake('Give --seed for a run of your own, or --server for a ranked one.');
  if (/^\d+$/.test(text.trim()) && Number(text) <= MAX_SEED) return Number(text);
  throw mistake(`--seed must be a whole number from 0 to ${MAX_SEED}, not "${text}".`);
}

/** The address of any of a server's pages will do. */
export function readOrigin(text: string): string {
  if (/^https?:\/\//i.test(text.trim()) && URL.canParse(text)) return new URL(text).origin;
  throw mistake(`--server must be an address such as http://localhost:3000, not "${text}".`);
}
