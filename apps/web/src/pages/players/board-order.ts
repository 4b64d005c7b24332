import type { RunSummary } from '@out-of-order/protocol';
import { CATALOGUE, LEVELS } from '../../games/catalogue.ts';

export type Board = Pick<RunSummary, 'game' | 'variant' | 'rules'>;

/** The arcade as the title screen lists it, and then Career from the ground floor up. The newest version comes first. */
export function inBoardOrder<Each extends Board>(boards: readonly Each[]): Each[] {
  const levelOf = ({ variant }: Board): number => LEVELS.findIndex(({ name }) => name === variant);
  const gameOf = ({ game }: Board): number => CATALOGUE.findIndex(({ id }) => id === game);
  return boards.toSorted(
    (a, b) =>
      levelOf(a) - levelOf(b) ||
      gameOf(a) - gameOf(b) ||
      a.variant.localeCompare(b.variant, 'en', { numeric: true }) ||
      b.rules - a.rules,
  );
}
