// What a TV turns through, and in which order.
import { phaseOf, type Tournament } from '@out-of-order/protocol';

export const ROWS_PER_SLIDE = 8;
/** A large league's later pages take turns, so that the leaders are never away for long. */
const LATER_PAGES_PER_CYCLE = 2;
const MOST_COLUMNS = 3;

export type Slide =
  | { readonly kind: 'winner' }
  | { readonly kind: 'standings'; readonly page: number }
  /** These have the index of a round. */
  | { readonly kind: 'round' | 'replay'; readonly round: number };

/** One cycle: any winner, the standings, each round that has results, and the best run of the latest round whose replays may be shown. */
export function slidesOf(tournament: Tournament | null, rowCount: number, cycle: number, now: number): Slide[] {
  const laterPages = Math.max(0, Math.ceil(rowCount / ROWS_PER_SLIDE) - 1);
  const shown = Math.min(laterPages, LATER_PAGES_PER_CYCLE);
  const pages = [0, ...Array.from({ length: shown }, (_, index) => 1 + ((cycle * shown + index) % laterPages))];
  const played = (tournament?.rounds ?? []).flatMap((round, index) =>
    tournament?.standings.some(({ results }) => results[index]) ? { index, round } : [],
  );
  const over = played.filter(({ round }) => phaseOf(round, now) === 'over');
  const latest = over.sort((a, b) => a.round.closesAt.localeCompare(b.round.closesAt)).at(-1);
  return [
    ...(tournament?.winners.length ? [{ kind: 'winner' } as const] : []),
    ...pages.map((page): Slide => ({ kind: 'standings', page })),
    ...played.map(({ index }): Slide => ({ kind: 'round', round: index })),
    ...(latest ? [{ kind: 'replay', round: latest.index } as const] : []),
  ];
}

/** The rounds that get a column in the standings: the latest to have opened. With more, the names could not be read across a room. */
export function columnsOf({ rounds }: Pick<Tournament, 'rounds'>, now: number): Tournament['rounds'] {
  const latest = rounds.findLastIndex((round) => phaseOf(round, now) !== 'upcoming');
  const first = Math.max(0, latest + 1 - MOST_COLUMNS);
  return rounds.slice(first, first + MOST_COLUMNS);
}
