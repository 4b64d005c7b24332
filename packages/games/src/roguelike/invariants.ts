import { openMoves } from './obstacles.ts';
import { isSpent, type RoguelikeState } from './state.ts';

export function brokenInvariants(state: RoguelikeState): string[] {
  const { rules, level, player, movesLeft } = state;
  const bodies = [player, ...level.enemies.map(({ tile }) => tile)];
  const invariants: Record<string, boolean> = {
    'everyone is on free floor': bodies.every((tile) => level.walls[tile] === 0),
    'no two share a tile': new Set(bodies).size === bodies.length,
    'each snack has a bit': level.snacks.length < 31,
    'a living player is not on the exit': isSpent(state) || player !== level.exit,
    'a living player has moves left': isSpent(state) || (movesLeft >= 1 && movesLeft <= rules.movesPerTurn),
    'a living player has somewhere to go': isSpent(state) || openMoves(state).length > 0,
  };
  return Object.keys(invariants).filter((name) => !invariants[name]);
}
