import { damageAt } from './enemies.ts';
import { neighbour } from './grid.ts';
import { openMoves } from './obstacles.ts';
import { isSpent, type RoguelikeState } from './state.ts';

/** What the floor tells the player about one tile. */
export interface Mark {
  readonly tile: number;
  /** The move that steps onto it now, if one does. */
  readonly move: number | undefined;
  /** What ending the turn on it would cost. */
  readonly damage: number;
  /** Whether this turn can end on it. */
  readonly endsTurn: boolean;
}

/** The tiles that can be stepped to or that hurt, by the same functions that play the turn. */
export function readMarks(state: RoguelikeState): Mark[] {
  if (isSpent(state)) return [];
  const { rules, level, player, movesLeft } = state;
  const around = (from: number): number[] => openMoves(state, from).map((move) => neighbour(rules, from, move));

  let ends = [player];
  for (let move = 0; move < movesLeft; move++) ends = ends.filter((tile) => tile !== level.exit).flatMap(around);
  const moves = new Map(openMoves(state).map((move) => [neighbour(rules, player, move), move]));
  const tiles = new Set([...moves.keys(), ...level.enemies.flatMap(({ tile }) => around(tile))]);
  return [...tiles]
    .map((tile) => ({ tile, move: moves.get(tile), damage: damageAt(state, tile), endsTurn: ends.includes(tile) }))
    .filter(({ move, damage }) => move !== undefined || damage > 0);
}
