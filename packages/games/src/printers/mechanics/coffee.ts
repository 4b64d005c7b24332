// The machine brews one cup at a time. It ends a slowdown, and speeds up whoever takes it.
import { fixturesOf, type Point, TILE } from '../floor.ts';
import type { Mechanic } from '../mechanic.ts';
import { isInReach, type Player } from '../office.ts';

export interface CoffeeFigures {
  readonly coffee: {
    readonly firstAt: number;
    readonly brewsFor: number;
    readonly speed: number;
    readonly lasts: number;
  };
}

export interface CoffeePiece {
  readonly coffee: { readonly machine: Readonly<Point>; readyIn: number };
}

export interface CoffeeEvents {
  'coffee-brewed': [];
  'coffee-taken': [seat: number];
}

/** Out of anybody's reach, for rules that were never validated. */
const NOWHERE = { x: -TILE, z: -TILE };

export const coffee: Mechanic<CoffeeFigures, CoffeePiece, CoffeeEvents> = {
  name: 'coffee',

  floorProblems(_rules, floor) {
    const machines = fixturesOf(floor, 'coffee-machine').length;
    return machines === 1 ? [] : [`Coffee needs one machine (K), and the floor has ${machines}.`];
  },

  start({ floor, rules }) {
    const { x, z } = fixturesOf(floor, 'coffee-machine')[0] ?? NOWHERE;
    return { coffee: { machine: { x, z }, readyIn: rules.coffee.firstAt } };
  },

  step(state, emit) {
    const { players, coffee: cup } = state;
    for (let seat = 0; seat < players.length; seat++) {
      const player = players[seat] as Player;
      if (player.boostedFor > 0 && --player.boostedFor === 0) player.walkingSpeed = state.rules.player.speed;
    }
    if (cup.readyIn > 0) {
      if (--cup.readyIn === 0) emit('coffee-brewed');
      return;
    }
    const { rules } = state;
    for (let seat = 0; seat < players.length; seat++) {
      const player = players[seat] as Player;
      if (!isInReach(player.x - cup.machine.x, player.z - cup.machine.z, rules)) continue;
      player.slowedFor = 0;
      player.boostedFor = rules.coffee.lasts;
      player.walkingSpeed = rules.coffee.speed;
      cup.readyIn = rules.coffee.brewsFor;
      emit('coffee-taken', seat);
      return;
    }
  },

  advice: { boosts: ({ coffee: cup }) => (cup.readyIn === 0 ? [cup.machine] : []) },
};
