import { legalMoves } from './moves.ts';
import { VENDED } from './overtime/vending.ts';
import { isSpent, type RoguelikeState } from './state.ts';

export function brokenInvariants(state: RoguelikeState): string[] {
  const { rules, level, player, movesLeft } = state;
  const bodies = [player, ...level.enemies.map(({ tile }) => tile)];
  const invariants: Record<string, boolean> = {
    'everyone is on free floor':
      level.walls[player] === 0 &&
      level.enemies.every(({ kind, tile }) => level.walls[tile] === Number(kind === 'copier')),
    'no two share a tile': new Set(bodies).size === bodies.length,
    'each snack has a bit': level.snacks.length < VENDED,
    'a living player is not on the exit': isSpent(state) || player !== level.exit,
    'a living player has moves left':
      isSpent(state) || (movesLeft >= 1 && (movesLeft <= rules.movesPerTurn || state.perks.length > 0)),
    'a living player has somewhere to go': isSpent(state) || legalMoves(state).length > 0,
  };
  return Object.keys(invariants).filter((name) => !invariants[name]);
}
