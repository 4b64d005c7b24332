// The mail cart marks the row or column that a player is in, then charges down it.
import { randomBelow } from '@out-of-order/engine';
import { centreX, centreZ, fits, isShorterThan, TILE, tileAt } from '../floor.ts';
import type { Mechanic } from '../mechanic.ts';
import type { Walker } from '../movement.ts';
import { hold, type Office, type Player, playerWithin } from '../office.ts';
import {
  type Behaviour,
  type Colleague,
  type ColleagueEvents,
  type ColleaguePiece,
  colleagues,
  hire,
  type Schedule,
  stepColleague,
} from './colleagues.ts';
import {
  type DroppedWrenchEvents,
  type DroppedWrenchPiece,
  droppedWrenches,
  dropWrench,
  type Throw,
} from './dropped-wrenches.ts';
import { type Intern, type InternPiece, interns } from './interns.ts';

export interface CartFigures {
  readonly cart: Schedule &
    Throw & {
      /** A shorter lane is not worth a charge. */
      readonly shortestLane: number;
      readonly stunsFor: number;
      /** How long an intern who is run over stays away. */
      readonly flattensFor: number;
    };
}

export interface CartPiece {
  readonly cart: Colleague;
}

export interface CartEvents {
  'cart-hit': [colleague: number, seat: number];
  'intern-flattened': [intern: number];
}

type Others = ColleaguePiece & InternPiece & DroppedWrenchPiece;
type Events = CartEvents & DroppedWrenchEvents;

const WAYS = 4;

const behaviour: Behaviour<Office<CartFigures> & Others, Events> = {
  plan(state, cart) {
    const { floor, players, rules } = state;
    // One draw chooses both the player and the way.
    const choice = randomBelow(state.colleagueStream, WAYS * players.length);
    const way = choice % WAYS;
    const dx = way === 0 ? 1 : way === 1 ? -1 : 0;
    const dz = way === 2 ? 1 : way === 3 ? -1 : 0;
    const tile = tileAt(floor, players[(choice / WAYS) | 0] as Player);
    cart.x = centreX(floor, tile);
    cart.z = centreZ(floor, tile);
    while (fits(floor, cart.x - dx * TILE, cart.z - dz * TILE, rules.bodyRadius)) {
      cart.x -= dx * TILE;
      cart.z -= dz * TILE;
    }
    cart.velocityX = dx * rules.cart.speed;
    cart.velocityZ = dz * rules.cart.speed;
    cart.isKeen = true;
    return (
      laneLength(state, cart) >= rules.cart.shortestLane && !playerWithin(players, cart.x, cart.z, rules.cart.clearance)
    );
  },

  act({ interns: all, floor, rules }, cart, emit) {
    const width = 2 * rules.bodyRadius;
    for (let index = 0; index < all.length; index++) {
      const intern = all[index] as Intern;
      if (intern.status !== 'running' || !isShorterThan(cart.x - intern.x, cart.z - intern.z, width)) continue;
      intern.status = 'away';
      intern.timer = rules.cart.flattensFor;
      emit('intern-flattened', index);
    }
    return fits(floor, cart.x + cart.velocityX, cart.z + cart.velocityZ, rules.bodyRadius);
  },

  meet(state, cart, player, emit) {
    hold(player, state.rules.cart.stunsFor);
    emit('cart-hit', state.colleagues.indexOf(cart), player.seat);
    if (player.hasWrench) dropWrench(state, player, cart, state.rules.cart, emit);
    return false;
  },
};

export const mailCart: Mechanic<CartFigures, CartPiece, Events & ColleagueEvents, Others> = {
  name: 'cart',
  needs: [colleagues.name, interns.name, droppedWrenches.name],
  start: (state) => ({ cart: hire(state, mailCart.name, state.rules.cart) }),
  step: (state, emit) => stepColleague(state, state.cart, state.rules.cart, behaviour, emit),
};

/** From the cart to the middle of the last free tile ahead of it. */
export function laneLength({ floor, rules }: Office, { x, z, velocityX, velocityZ }: Walker): number {
  let length = TILE;
  while (fits(floor, x + Math.sign(velocityX) * length, z + Math.sign(velocityZ) * length, rules.bodyRadius))
    length += TILE;
  return length - TILE;
}
