// How scores become standings. The pages state these rules to the players.
import { pointsFor, type RoundResult, type Standing } from '@out-of-order/protocol';
import { comparePlaces, type Place } from '../boards/cursor.ts';
import { withSharedRanks } from '../lib/ranks.ts';

/** A player's best try in a round. */
export interface BestTry extends Place {
  readonly playerId: string;
  readonly run: string;
}

export type Placing = Omit<Standing, 'player'> & { readonly playerId: string };

type Results = ReadonlyMap<string, RoundResult>;

interface Total extends Pick<Placing, 'playerId' | 'points' | 'results'> {
  /** Their rank in each round that they played, the best first. */
  readonly places: readonly number[];
}

/** Takes the best tries of each round, in the order of the rounds. `latest` is the index of the one that moves players. */
export function rankStandings(rounds: readonly (readonly BestTry[])[], latest: number): Placing[] {
  const results = rounds.map(resultsOf);
  const before = rankTotals(results.filter((_, index) => index !== latest));
  const previousRanks = new Map(before.map(({ playerId, rank }) => [playerId, rank]));
  return rankTotals(results).map(({ places: _, ...total }) => ({
    ...total,
    previousRank: previousRanks.get(total.playerId) ?? null,
  }));
}

/** Equal scores share a place, and each earns its points. */
function resultsOf(tries: readonly BestTry[]): Results {
  const ranked = withSharedRanks(tries.toSorted(comparePlaces), (a, b) => a.score === b.score);
  return new Map(
    ranked.map(({ playerId, rank, score, run }) => [playerId, { rank, points: pointsFor(rank), score, run }]),
  );
}

function rankTotals(rounds: readonly Results[]): (Total & { readonly rank: number })[] {
  const playerIds = new Set(rounds.flatMap((round) => [...round.keys()]));
  const totals = [...playerIds].map((playerId): Total => {
    const results = rounds.map((round) => round.get(playerId) ?? null);
    const played = results.filter((result) => result !== null);
    const points = played.reduce((sum, result) => sum + result.points, 0);
    return { playerId, points, results, places: played.map(({ rank }) => rank).sort((a, b) => a - b) };
  });
  return withSharedRanks(totals.sort(compareTotals), (a, b) => compareTotals(a, b) === 0);
}

/** More points come first. Then more first places do, then more second places, and so on. */
function compareTotals(a: Total, b: Total): number {
  if (a.points !== b.points) return b.points - a.points;
  const differing = a.places.findIndex((place, index) => place !== b.places[index]);
  const [own, other] = [a.places[differing], b.places[differing]];
  // Every place earns something, so of two equal totals neither is the beginning of the other.
  return own === undefined || other === undefined ? 0 : own - other;
}
