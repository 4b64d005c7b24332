// A turnstile lets anybody through one way. Whoever is past its arms cannot go back.
import type { EmitOf } from '@out-of-order/engine';
import {
  describePlace,
  type Floor,
  isOpen,
  type Mark,
  marksOf,
  type Point,
  placeOf,
  setOpen,
  TILE,
  tileAt,
} from '../floor.ts';
import type { Mechanic } from '../mechanic.ts';
import type { Walker } from '../movement.ts';
import type { Office, Player } from '../office.ts';
import type { ColleaguePiece } from './colleagues.ts';
import type { InternPiece } from './interns.ts';

/** Each symbol bulges the way that it leads. */
const WAYS: Readonly<Record<string, { readonly dx: number; readonly dz: number }>> = {
  '}': { dx: 1, dz: 0 },
  '{': { dx: -1, dz: 0 },
  u: { dx: 0, dz: 1 },
  n: { dx: 0, dz: -1 },
};
const SYMBOLS = Object.keys(WAYS).join('');

/** Its arms are across the middle of its tile. */
export interface Turnstile extends Mark {
  /** The way through, one tile long. */
  readonly dx: number;
  readonly dz: number;
}

/** Where a player stood after the last step, and whether a turnstile was holding them back. */
interface Passer extends Point {
  isRefused: boolean;
}

export interface TurnstilePiece {
  readonly turnstiles: readonly Turnstile[];
  /** For each tile, its turnstile's place in the list, or -1. */
  readonly turnstileByTile: Int8Array;
  /** By seat. */
  readonly passers: readonly Passer[];
}

export interface TurnstileEvents {
  /** The seat is -1 for anybody who is not a player. */
  'turnstile-turned': [turnstile: number, seat: number];
  'turnstile-refused': [turnstile: number, seat: number];
}

type Others = Partial<InternPiece & ColleaguePiece>;
type State = Office & TurnstilePiece & Others;
type Emit = EmitOf<TurnstileEvents>;

const NO_SEAT = -1;

/** It undoes moves, so it is listed after whatever carries players, and before the interns, who check for collisions. */
export const turnstiles: Mechanic<unknown, TurnstilePiece, TurnstileEvents, Others> = {
  name: 'turnstiles',
  // Solid on the plan, so that nobody arrives in one, and the validator follows only its link.
  legend: Object.fromEntries([...SYMBOLS].map((symbol) => [symbol, 'solid'])),

  links: (floor) =>
    turnstilesOf(floor)
      .filter((each) => hasBothEnds(floor, each))
      .map((each) => ({ from: tileAt(floor, beyond(each, -1)), to: tileAt(floor, beyond(each, 1)) })),

  floorProblems: (_rules, floor) =>
    turnstilesOf(floor).flatMap((turnstile) => {
      const { x, z, dx, dz } = turnstile;
      const subject = `The turnstile at ${describePlace(placeOf(turnstile))}`;
      if (!hasBothEnds(floor, turnstile)) return [`${subject} needs free floor before and behind it.`];
      const isWalledIn = [-TILE, TILE]
        .map((side) => ({ x: (x + side * dz) | 0, z: (z + side * dx) | 0 }))
        .every(
          (flank) =>
            !isOpen(floor, flank) && !marksOf(floor, SYMBOLS).some((mark) => mark.x === flank.x && mark.z === flank.z),
        );
      return isWalledIn ? [] : [`${subject} needs something solid on each side.`];
    }),

  start({ floor, players }) {
    const all = turnstilesOf(floor);
    const turnstileByTile = new Int8Array(floor.columns * floor.rows).fill(-1);
    all.forEach((turnstile, index) => {
      turnstileByTile[turnstile.tile] = index;
      setOpen(floor, turnstile, true);
    });
    return { turnstiles: all, turnstileByTile, passers: players.map(({ x, z }) => ({ x, z, isRefused: false })) };
  },

  step(state, emit) {
    const { players, interns, colleagues } = state;
    for (let seat = 0; seat < players.length; seat++) admitPlayer(state, players[seat] as Player, emit);
    if (interns) admitWalkers(state, interns, emit);
    if (colleagues) admitWalkers(state, colleagues, emit);
  },

  advice: {
    crossing({ turnstiles: all, turnstileByTile }, tile, dx, dz) {
      const turnstile = all[turnstileByTile[tile] as number];
      return turnstile && (turnstile.dx === dx && turnstile.dz === dz ? 1 : Infinity);
    },
  },
};

function turnstilesOf(floor: Floor): Turnstile[] {
  return marksOf(floor, SYMBOLS).map((mark) => ({ ...mark, dx: 0, dz: 0, ...WAYS[mark.symbol] }));
}

function beyond({ x, z, dx, dz }: Turnstile, count: number): Point {
  return { x: (x + count * dx * TILE) | 0, z: (z + count * dz * TILE) | 0 };
}

function hasBothEnds(floor: Floor, turnstile: Turnstile): boolean {
  return isOpen(floor, beyond(turnstile, -1)) && isOpen(floor, beyond(turnstile, 1));
}

/** How far a body is past the arms. Less than 0 before them. */
function depthIn({ x, z, dx, dz }: Turnstile, body: Readonly<Point>): number {
  return (body.x - x) * dx + (body.z - z) * dz;
}

function advance(body: Point, { dx, dz }: Turnstile, distance: number): void {
  body.x += (dx * distance) | 0;
  body.z += (dz * distance) | 0;
}

function admitPlayer(state: State, player: Player, emit: Emit): void {
  const passer = state.passers[player.seat] as Passer;
  const index = state.turnstileByTile[tileAt(state.floor, player)] as number;
  let isRefused = false;
  if (index >= 0) {
    const turnstile = state.turnstiles[index] as Turnstile;
    const was = depthIn(turnstile, passer);
    const now = depthIn(turnstile, player);
    const least = Math.min(was, state.rules.bodyRadius);
    isRefused = was >= 0 && now < least;
    if (isRefused) advance(player, turnstile, least - now);
    if (isRefused && !passer.isRefused) emit('turnstile-refused', index, player.seat);
    if (was < 0 && now >= 0) emit('turnstile-turned', index, player.seat);
  }
  passer.x = player.x;
  passer.z = player.z;
  passer.isRefused = isRefused;
}

/** One who comes the wrong way bounces off, and is put a stride back, in case they mean to try again. */
function admitWalkers(state: State, walkers: readonly Walker[], emit: Emit): void {
  for (let each = 0; each < walkers.length; each++) {
    const walker = walkers[each] as Walker;
    if (walker.status !== 'running') continue;
    const index = state.turnstileByTile[tileAt(state.floor, walker)] as number;
    if (index < 0) continue;
    const turnstile = state.turnstiles[index] as Turnstile;
    const depth = depthIn(turnstile, walker);
    if (depth < 0) continue;
    const stride = walker.velocityX * turnstile.dx + walker.velocityZ * turnstile.dz;
    if (stride > depth) emit('turnstile-turned', index, NO_SEAT);
    if (stride >= 0) continue;
    advance(walker, turnstile, 0 - stride);
    if (turnstile.dx === 0) walker.velocityZ = 0 - walker.velocityZ;
    else walker.velocityX = 0 - walker.velocityX;
    emit('turnstile-refused', index, NO_SEAT);
  }
}
