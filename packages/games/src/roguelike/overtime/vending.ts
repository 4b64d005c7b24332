import type { Emit } from '@out-of-order/engine';
import { cheapest } from '@out-of-order/engine';
import { distance } from '../grid.ts';
import { obstacleAt } from '../obstacles.ts';
import type { Level, RoguelikeEvent, RoguelikeState } from '../state.ts';
import { createEnemy, isTaken } from '../state.ts';

/** Its bit in a level's `taken`, above those of the snacks. */
export const VENDED = 29;

export function canVend(level: Level, tile: number): boolean {
  return level.vending?.tile === tile && !isTaken(level, VENDED);
}

/** It pays, and wakes a vacuum at each dock. They take a turn to start up. */
export function vend(state: RoguelikeState, emit: Emit<RoguelikeEvent>): void {
  const { rules, level } = state;
  const gain = level.vending?.gain ?? 0;
  level.taken |= 1 << VENDED;
  state.energy += gain;
  emit('machine-vended', 0, gain);
  const isFree = (tile: number): boolean => !obstacleAt(level, tile) && tile !== state.player;
  const nearestFree = (to: number): number =>
    cheapest([...level.walls.keys()].filter(isFree), (each) => distance(rules, to, each)) ?? to;
  for (const dock of level.vending?.docks ?? []) {
    const tile = isFree(dock) ? dock : nearestFree(dock);
    level.enemies = [...level.enemies, createEnemy('vacuum', tile, { stunnedFor: 1 })];
    emit('enemy-woken', level.enemies.length - 1, tile);
  }
}
