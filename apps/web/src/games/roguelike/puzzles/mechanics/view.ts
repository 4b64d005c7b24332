import type { PuzzleEvents, PuzzleState } from '@out-of-order/games/roguelike';
import type { View } from '../../mechanics/view.ts';
import type { RewindEvents } from '../scene.ts';

/** Every puzzle's state has the pieces of all the puzzles' mechanics. */
export function definePuzzleView(
  { name }: { readonly name: string },
  view: Omit<View<PuzzleState, PuzzleEvents & RewindEvents>, 'name'>,
): View {
  return { name, ...view } as unknown as View;
}
