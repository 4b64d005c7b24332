// A player whom the machines leave with no move kicks them away, and so never loses a turn.
import { cheapest } from '@out-of-order/engine';
import { distance, tilesOf } from '../grid.ts';
import type { Mechanic } from '../mechanic.ts';
import { obstacleAt } from '../night.ts';

export interface BreakFreeFigures {
  /** A kicked machine lands on the nearest free tile that is more than this many moves from the player. */
  readonly breakFree: { readonly clearance: number };
}

export interface BreakFreeEvents {
  'broke-free': [];
  'enemy-displaced': [enemy: number, tile: number];
}

export const breakFree: Mechanic<BreakFreeFigures, unknown, BreakFreeEvents> = {
  name: 'break-free',

  release({ rules, level, player }, emit) {
    const landingFrom = (from: number, clearance: number): number | undefined => {
      const isLanding = (tile: number): boolean =>
        distance(rules, player, tile) > clearance && tile !== level.exit && !obstacleAt(level, tile);
      return cheapest(tilesOf(rules).filter(isLanding), (tile) => distance(rules, from, tile));
    };
    emit('broke-free');
    for (const [index, enemy] of level.enemies.entries()) {
      const from = enemy.tile;
      if (distance(rules, player, from) !== 1 || level.walls[from] === 1) continue;
      // On a packed floor, any tile that is not beside the player will do.
      enemy.tile = landingFrom(from, rules.breakFree.clearance) ?? landingFrom(from, 1) ?? from;
      emit('enemy-displaced', index, enemy.tile);
    }
  },
};
