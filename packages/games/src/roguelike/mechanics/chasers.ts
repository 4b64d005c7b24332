// Machines that walk towards the player, and attack from beside them. There are more on every level.
import { randomItem } from '@out-of-order/engine';
import { drawTiles, mayStartOn } from '../generate.ts';
import { distance, MOVES, NOWHERE, neighbour, UNREACHABLE } from '../grid.ts';
import type { Machine, Mechanic } from '../mechanic.ts';
import { createEnemy, type Night, obstacleAt, openMoves } from '../night.ts';

export interface ChaserFigures<Kind extends string = string> {
  readonly enemies: {
    /** From `firstLevel` on, a level has (rows + columns) × (level + `levelsAhead`) ÷ `divisor` of them. */
    readonly firstLevel: number;
    readonly levelsAhead: number;
    readonly divisor: number;
    /** Each level after this one counts as `pace` levels. */
    readonly surge?: { readonly after: number; readonly pace: number };
    readonly atLeast: number;
    /** At most, there is one for this many tiles. */
    readonly tilesEach: number;
    /** They attack a player who is this many moves away. */
    readonly reach: number;
    /** Each is one of these, drawn evenly. */
    readonly mix: readonly Kind[];
  };
}

export interface ChaserEvents {
  'enemy-moved': [enemy: number, tile: number];
  'enemy-sidestepped': [enemy: number, tile: number];
  'enemy-stayed': [enemy: number, tile: number];
}

/** Places them. Each kind in the mix is a mechanic too. */
export const chasers: Mechanic<ChaserFigures> = {
  name: 'chasers',

  furnish(draft) {
    const { rules, level, stream, free } = draft;
    const { firstLevel, levelsAhead, divisor, surge, atLeast, tilesEach, mix } = rules.enemies;
    if (level.number < firstLevel) return;
    const surged = surge ? (surge.pace - 1) * Math.max(0, level.number - surge.after) : 0;
    const wanted = Math.floor(((rules.rows + rules.columns) * (level.number + levelsAhead + surged)) / divisor);
    const count = Math.min(Math.max(atLeast, wanted), Math.floor(level.walls.length / tilesEach));
    const clear = free.filter((tile) => mayStartOn(draft, tile));
    const tiles = drawTiles(stream, clear, count);
    level.enemies = [...level.enemies, ...tiles.map((tile) => createEnemy(randomItem(stream, mix), tile))];
    for (const tile of tiles) free.splice(free.indexOf(tile), 1);
  },
};

export const chasing: Machine<Night<ChaserFigures>, ChaserEvents> = {
  threatens: ({ rules }, enemy, tile) => distance(rules, enemy.tile, tile) === rules.enemies.reach,

  mayStepTo(state, enemy, doubtful) {
    const wanted = nearestToPlayer(state, enemy.tile);
    if (!obstacleAt(state.level, wanted) && !doubtful.has(wanted)) return [wanted];
    const open = openMoves(state, enemy.tile).map((move) => neighbour(state.rules, enemy.tile, move));
    return open.every((tile) => doubtful.has(tile)) ? [...open, enemy.tile] : open;
  },

  act(state, enemy, index, hasAttacked, emit) {
    if (hasAttacked) return;
    const { rules, level } = state;
    const wanted = nearestToPlayer(state, enemy.tile);
    if (!obstacleAt(level, wanted)) {
      enemy.tile = wanted;
      return emit('enemy-moved', index, enemy.tile);
    }
    const open = openMoves(state, enemy.tile);
    if (open.length === 0) return emit('enemy-stayed', index, enemy.tile);
    enemy.tile = neighbour(rules, enemy.tile, randomItem(level.sidestepStream, open));
    emit('enemy-sidestepped', index, enemy.tile);
  },
};

// These two differ only in the damage that the rules give them.
export const vacuum: Mechanic<ChaserFigures, unknown, ChaserEvents> = { name: 'vacuum', machine: chasing };
export const shredder: Mechanic<ChaserFigures, unknown, ChaserEvents> = { name: 'shredder', machine: chasing };

/** Of equally near neighbours, the first that was checked. */
function nearestToPlayer({ rules, player }: Night, from: number): number {
  let nearest = NOWHERE;
  let least = UNREACHABLE;
  for (const move of MOVES) {
    const tile = neighbour(rules, from, move);
    const away = tile === NOWHERE ? least : distance(rules, tile, player);
    if (away >= least) continue;
    nearest = tile;
    least = away;
  }
  return nearest;
}
