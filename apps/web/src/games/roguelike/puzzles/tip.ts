// What a puzzle's guide says. It tells of the rules and of undo, and never of where to go.
import { isOutOfEnergy, type PuzzleState } from '@out-of-order/games/roguelike';
import { outlookOf } from './outlook.ts';

export type Topic = 'move' | 'cost' | 'turns' | 'red' | 'hurt' | 'spent' | 'rules';

export interface Situation {
  /** Whether the puzzle is the one that teaches the game. */
  readonly isFirst: boolean;
  /** Whether the latest move cost more than its own price. */
  readonly wasHurt: boolean;
}

export function topicFor(state: PuzzleState, { isFirst, wasHurt }: Situation): Topic {
  const { rules, level } = state;
  if (isOutOfEnergy(state)) return 'spent';
  if (wasHurt) return 'hurt';
  if (!isFirst) return 'rules';
  if (level.movesMade < rules.movesPerTurn) return level.movesMade === 0 ? 'move' : 'cost';
  if (outlookOf(state).signs.some(({ move, endsTurn, threat }) => move && endsTurn && threat > 0)) return 'red';
  return level.movesMade < 2 * rules.movesPerTurn ? 'turns' : 'rules';
}
