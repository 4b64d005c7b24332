import { createStream, shuffled } from '@out-of-order/engine';
import { distance, MOVES, moveTowards, neighbour } from '../grid.ts';
import type { Rules } from '../rules.ts';
import type { Level } from '../state.ts';
import { createEnemy } from '../state.ts';
import type { OvertimeRules } from './rules.ts';
import { countOn } from './rules.ts';

/** Adds Overtime's machines to a Classic level. The fixed ones take the places of cabinets, so they block no new way. */
export function furnish(level: Level, rules: Rules, overtime: OvertimeRules, seed: number): Level {
  const { number, walls, start, exit } = level;
  const stream = createStream(seed, `overtime ${number}`);
  const tiles = shuffled(stream, [...walls.keys()]);
  const isFarFromStart = (tile: number): boolean => distance(rules, start, tile) > rules.enemies.clearance;
  const isFloor = (tile: number): boolean => walls[tile] === 0 && tile !== exit;
  const cabinets = tiles.filter(
    (tile) => walls[tile] === 1 && MOVES.some((move) => isFloor(neighbour(rules, tile, move))),
  );
  const taken = [...level.enemies, ...level.snacks].map(({ tile }) => tile);
  const free = tiles.filter((tile) => isFloor(tile) && isFarFromStart(tile) && !taken.includes(tile));

  const vendingTile = cabinets.pop();
  const copiers = cabinets
    .filter(isFarFromStart)
    .slice(0, countOn(number, overtime.copiers))
    .map((tile) => createEnemy('copier', tile, { aim: moveTowards(rules, tile, start) }));
  const docks = free.splice(0, countOn(number, overtime.vending.wakes));
  const { firstGain, dwindlesEvery, leastGain } = overtime.vending;
  const gain = Math.max(leastGain, firstGain - Math.floor(number / dwindlesEvery));
  const coolers = countOn(number, overtime.coolers);
  return {
    ...level,
    enemies: [
      ...level.enemies.map((enemy, index) => (index < coolers ? createEnemy('cooler', enemy.tile) : enemy)),
      ...copiers,
    ],
    vending: vendingTile === undefined ? undefined : { tile: vendingTile, gain, docks },
  };
}
