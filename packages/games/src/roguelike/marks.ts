import { ignoreEvents } from '@out-of-order/engine';
import { type RoguelikeState, simulation } from './game.ts';
import { neighbour } from './grid.ts';
import { cloneForSearch, isOutOfEnergy, obstacleAt } from './night.ts';

const { damageAt, isPrompting, isTurnOver, legalMoves, makeMove } = simulation;

/** What the floor tells the player about one tile. */
export interface Mark {
  readonly tile: number;
  /** The move that steps onto it now, or that acts on what is there. */
  readonly move: number | undefined;
  /** What ending the turn on it, or with that move, would cost. */
  readonly damage: number;
  /** Whether this turn can end so. */
  readonly endsTurn: boolean;
}

/** The tiles that can be stepped to or that hurt, found by trying moves with the functions that play the turn. */
export function readMarks(state: RoguelikeState): Mark[] {
  if (isOutOfEnergy(state) || isPrompting(state)) return [];
  const { rules, level, player } = state;
  const endings = new Map<number, number>();
  noteEndings(state, endings);
  const markOn = (tile: number): Mark => ({
    tile,
    move: undefined,
    damage: endings.get(tile) ?? damageAt(state, tile),
    endsTurn: endings.has(tile),
  });
  const arrows = legalMoves(state).map((move): Mark => {
    const after = tryMove(state, move);
    const tile = after.player === player ? neighbour(rules, player, move) : after.player;
    if (isTurnOver(after)) return { tile, move, damage: damageAt(after, after.player), endsTurn: true };
    return after.player === player ? { tile, move, damage: 0, endsTurn: false } : { ...markOn(tile), move };
  });
  const others = Array.from(level.walls.keys()).filter(
    (tile) => !obstacleAt(level, tile) && !arrows.some((arrow) => arrow.tile === tile),
  );
  return [...arrows, ...others.map(markOn).filter(({ damage }) => damage > 0)];
}

function tryMove(state: RoguelikeState, move: number): RoguelikeState {
  const after = cloneForSearch(state);
  makeMove(after, move, ignoreEvents);
  return after;
}

/** Each tile on which this turn can end, with the worst that it can cost there. */
function noteEndings(state: RoguelikeState, endings: Map<number, number>): void {
  for (const after of legalMoves(state).map((move) => tryMove(state, move))) {
    const { player } = after;
    if (isTurnOver(after)) endings.set(player, Math.max(damageAt(after, player), endings.get(player) ?? 0));
    else if (player !== after.level.exit) noteEndings(after, endings);
  }
}
