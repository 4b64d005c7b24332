// A mechanic that the game does not have, whole in one file: a belt that carries whoever stands on it.
import { isInside, type Mechanic, type Point, TILE, walk } from '@out-of-order/games/printers';
import { defineView } from '../../apps/web/src/games/printers/mechanics/view.ts';
import { laneTile } from '../../apps/web/src/games/printers/models/hazards.ts';

interface Belt {
  readonly row: number;
  readonly fromColumn: number;
  readonly toColumn: number;
  readonly speed: number;
}

const ALONG_THE_ROW = { x: TILE, z: 0 };

function isOn({ row, fromColumn, toColumn }: Belt, { x, z }: Point): boolean {
  return Math.floor(z / TILE) === row && x >= fromColumn * TILE && x < (toColumn + 1) * TILE;
}

export const conveyor: Mechanic<{ conveyor: Belt }, { isRiding: boolean[] }, { 'belt-boarded': [seat: number] }> = {
  name: 'conveyor',

  floorProblems: ({ conveyor: { row, toColumn } }, floor) =>
    isInside(floor, toColumn * TILE, row * TILE) ? [] : ['The belt runs off the floor.'],

  start: ({ players }) => ({ isRiding: players.map(() => false) }),

  step({ players, rules, floor, isRiding }, emit) {
    for (const player of players) {
      const isOnBelt = isOn(rules.conveyor, player);
      if (isOnBelt && !isRiding[player.seat]) emit('belt-boarded', player.seat);
      if (isOnBelt) walk(player, ALONG_THE_ROW, rules.conveyor.speed, floor, rules);
      isRiding[player.seat] = isOnBelt;
    }
  },
};

export const conveyorView = defineView(conveyor, {
  createActor(shown, { props, heroes }) {
    const { row, fromColumn, toColumn } = shown.state.rules.conveyor;
    for (let column = fromColumn; column <= toColumn; column++) {
      const { root } = props.mark(laneTile);
      root.position.set(column + 0.5, 0, row + 0.5);
      root.rotation.y = Math.PI / 2;
    }
    return { on: { 'belt-boarded': (seat) => heroes[seat]?.glint(6) } };
  },

  sounds: ({ players }, play) => ({
    'belt-boarded': (seat) => play([{ wave: 'square', pitch: 110, length: 0.1, volume: 0.1 }], players[seat]),
  }),
});
