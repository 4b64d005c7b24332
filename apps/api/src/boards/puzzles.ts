import { type DescribedGame, isPuzzle } from '@out-of-order/engine';
import type { Category } from './board.ts';

/**
 * A puzzle's entries are kept like any others, since they hold each player's best and so their stars.
 * But its solution can be copied, so nobody is shown its board, a rank on it, or another player's replay of it.
 */
export function isOfPuzzle(
  games: readonly DescribedGame[],
  { game, variant }: Pick<Category, 'game' | 'variant'>,
): boolean {
  const levels = games.find(({ id }) => id === game)?.levels ?? [];
  return levels.some((level) => level.name === variant && isPuzzle(level));
}
