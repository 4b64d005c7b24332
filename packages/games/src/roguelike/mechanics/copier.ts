// A copier stands in a wall's place. It fires down the line that it shows, then turns towards the player.
import { countOn, mayStartOn, type Quota } from '../generate.ts';
import { moveTowards, neighbour } from '../grid.ts';
import type { Mechanic } from '../mechanic.ts';
import { createEnemy, type Enemy, type Night } from '../night.ts';
import { spareTilesOf } from './spare-tiles.ts';

export interface CopierFigures {
  readonly copiers: Quota;
}

export interface CopierEvents {
  'copier-fired': [enemy: number, way: number];
}

export const copier: Mechanic<CopierFigures, unknown, CopierEvents> = {
  name: 'copier',

  furnish(draft) {
    const { rules, level } = draft;
    const { walls } = spareTilesOf(draft);
    const tiles = walls.filter((tile) => mayStartOn(draft, tile)).slice(0, countOn(level.number, rules.copiers));
    for (const tile of tiles) {
      walls.splice(walls.indexOf(tile), 1);
      level.enemies = [
        ...level.enemies,
        createEnemy(copier.name, tile, { aim: moveTowards(rules, tile, level.start) }),
      ];
    }
  },

  machine: {
    isFixed: true,
    threatens: (state, enemy, tile) => lineOfFire(state, enemy).includes(tile),
    act(state, enemy, index, _hasAttacked, emit) {
      emit('copier-fired', index, enemy.aim);
      enemy.aim = moveTowards(state.rules, enemy.tile, state.player);
    },
  },
};

/** Only a wall stops the paper. */
export function lineOfFire({ rules, level }: Night, { tile, aim }: Pick<Enemy, 'tile' | 'aim'>): number[] {
  const line: number[] = [];
  for (let next = neighbour(rules, tile, aim); level.walls[next] === 0; next = neighbour(rules, next, aim))
    line.push(next);
  return line;
}
