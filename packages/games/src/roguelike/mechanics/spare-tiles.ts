// Places for the things that a level gets after its snacks and chasers. They come from a stream of their own, so a
// version that adds such a thing still has the same walls, snacks and chasers on a seed.
import { createStream } from '@out-of-order/engine';
import { drawTiles, mayStartOn } from '../generate.ts';
import { MOVES, neighbour, tilesOf } from '../grid.ts';
import type { Draft } from '../mechanic.ts';

/** Both lists are shuffled. A mechanic takes out what it uses. */
interface SpareTiles {
  /** Walls with floor beside them. A fixed machine in a wall's place blocks no new way. */
  readonly walls: number[];
  /** Free floor, clear of the start. */
  readonly floor: number[];
}

/** Released levels depend on this name. */
const STREAM = 'overtime';

const known = new WeakMap<Draft, SpareTiles>();

export function spareTilesOf(draft: Draft): SpareTiles {
  const spare = known.get(draft) ?? findSpareTiles(draft);
  known.set(draft, spare);
  return spare;
}

function findSpareTiles(draft: Draft): SpareTiles {
  const { rules, seed, level, free } = draft;
  const { number, walls, exit } = level;
  const tiles = drawTiles(createStream(seed, `${STREAM} ${number}`), tilesOf(rules), walls.length);
  const isFloor = (tile: number): boolean => walls[tile] === 0 && tile !== exit;
  const isFree = new Uint8Array(walls.length);
  for (const tile of free) isFree[tile] = 1;
  return {
    walls: tiles.filter((tile) => walls[tile] === 1 && MOVES.some((move) => isFloor(neighbour(rules, tile, move)))),
    floor: tiles.filter((tile) => isFree[tile] === 1 && mayStartOn(draft, tile)),
  };
}
