// Whatever closes a tile asks here first, so that nobody is ever caught in it.
import { type Point, TILE } from '../floor.ts';
import type { Walker } from '../movement.ts';
import type { Office } from '../office.ts';
import type { ColleaguePiece } from './colleagues.ts';
import type { InternPiece } from './interns.ts';
import { isInLine, type Napper, type NapperPiece } from './nappers.ts';

/** Everybody who may be on a floor besides the players. */
export type Bodies = Partial<InternPiece & ColleaguePiece & NapperPiece>;

export const NOBODY: readonly never[] = [];

/** Somebody whose mark is there counts too, since they are about to arrive. */
export function isAnybodyOn(state: Office & Bodies, tile: Readonly<Point>): boolean {
  const { players, nappers = NOBODY } = state;
  for (let seat = 0; seat < players.length; seat++) if (overlaps(state, players[seat] as Point, tile)) return true;
  for (let index = 0; index < nappers.length; index++) {
    const napper = nappers[index] as Napper;
    if (isInLine(napper) && overlaps(state, napper, tile)) return true;
  }
  return isWalkerOn(state, state.interns ?? NOBODY, tile) || isWalkerOn(state, state.colleagues ?? NOBODY, tile);
}

/** Whether any of a body is on the tile that has this centre. */
export function overlaps({ rules }: Office, body: Readonly<Point>, tile: Readonly<Point>): boolean {
  const range = (TILE >> 1) + rules.bodyRadius;
  return Math.abs(body.x - tile.x) < range && Math.abs(body.z - tile.z) < range;
}

function isWalkerOn(state: Office, walkers: readonly Walker[], tile: Readonly<Point>): boolean {
  for (let index = 0; index < walkers.length; index++) {
    const walker = walkers[index] as Walker;
    if (walker.status !== 'away' && overlaps(state, walker, tile)) return true;
  }
  return false;
}
