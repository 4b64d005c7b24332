// The big copier marks a fan of lanes, and then throws a paper dart down each. Furniture stops a dart.
import type { EmitOf } from '@out-of-order/engine';
import { fits, isShorterThan } from '../floor.ts';
import type { Mechanic } from '../mechanic.ts';
import type { Walker } from '../movement.ts';
import { type Office, type Player, sleep } from '../office.ts';
import {
  bigCopier,
  type CopierEvents,
  type CopierFigures,
  type Fight,
  hitPlayer,
  launch,
  takeOrder,
} from './big-copier.ts';

export interface VolleyFigures {
  readonly volleys: {
    readonly markedFor: number;
    readonly speed: number;
    /** By phase, how many lanes lie on each side of the one that is aimed at a player. */
    readonly flanks: readonly number[];
    /** How far apart two lanes are, as a share of the distance along them. */
    readonly spreadPercent: number;
  };
}

export interface Dart extends Walker {
  /** The length of its lane, in steps. */
  fliesFor: number;
}

export interface VolleyPiece {
  readonly darts: readonly Dart[];
}

export interface VolleyEvents {
  'volley-marked': [seat: number];
  'volley-fired': [];
  'dart-landed': [dart: number];
}

type Figures = VolleyFigures & CopierFigures;
type State = Office<Figures> & VolleyPiece & Fight;
type Emit = EmitOf<VolleyEvents & CopierEvents>;

const NAME = 'paper-volleys';

export const paperVolleys: Mechanic<Figures, VolleyPiece, VolleyEvents & CopierEvents, Fight> = {
  name: NAME,
  needs: [bigCopier.name],

  floorProblems: ({ volleys, copier }) =>
    volleys.flanks.length === copier.phases.length ? [] : ['Volleys need a count of flanks for each phase.'],

  start: ({ rules }) => ({
    darts: Array.from({ length: 2 * Math.max(...rules.volleys.flanks) + rules.seats }, () => ({
      x: 0,
      z: 0,
      status: 'away',
      timer: 0,
      velocityX: 0,
      velocityZ: 0,
      fliesFor: 0,
    })),
  }),

  step(state, emit) {
    const { darts } = state;
    let isAnyOut = false;
    let hasFired = false;
    for (let index = 0; index < darts.length; index++) {
      const dart = darts[index] as Dart;
      if (dart.status === 'away') continue;
      isAnyOut = true;
      if (dart.status === 'running') {
        fly(state, dart, emit);
      } else if (--dart.timer === 0) {
        dart.status = 'running';
        dart.timer = dart.fliesFor;
        hasFired = true;
      }
    }
    if (hasFired) emit('volley-fired');
    if (isAnyOut) return;
    const target = takeOrder(state, NAME);
    if (target) markVolley(state, target, emit);
    else sleep(state, NAME);
  },

  invariants: ({ darts }) => ({
    'every dart that is out has something coming': darts.every(({ status, timer }) => status === 'away' || timer > 0),
  }),

  advice: { threats: ({ darts }) => darts },
};

/** Every player gets a lane, and the target a whole fan. */
function markVolley(state: State, target: Player, emit: Emit): void {
  const { copier, players, rules } = state;
  const { flanks, spreadPercent } = rules.volleys;
  let lanes = 0;
  for (let seat = 0; seat < players.length; seat++) {
    const { x, z } = players[seat] as Player;
    markLane(state, lanes++, x - copier.mouth.x, z - copier.mouth.z);
  }
  for (let side = -1; side <= 1; side += 2) {
    let dx = target.x - copier.mouth.x;
    let dz = target.z - copier.mouth.z;
    for (let left = flanks[copier.phase] as number; left > 0; left--) {
      const turnedX = dx - (((side * dz * spreadPercent) / 100) | 0);
      dz += ((side * dx * spreadPercent) / 100) | 0;
      dx = turnedX;
      markLane(state, lanes++, dx, dz);
    }
  }
  emit('volley-marked', target.seat);
}

/** A lane that would start into the wall is left out. */
function markLane({ darts, copier, floor, rules }: State, lane: number, dx: number, dz: number): void {
  const dart = darts[lane] as Dart;
  const { x, z } = copier.mouth;
  launch(dart, dx, dz, rules.volleys.speed);
  let steps = 1;
  while (fits(floor, x + steps * dart.velocityX, z + steps * dart.velocityZ, 1)) steps++;
  dart.x = x;
  dart.z = z;
  dart.fliesFor = steps - 1;
  dart.timer = rules.volleys.markedFor;
  dart.status = dart.fliesFor > 0 ? 'marked' : 'away';
}

function fly(state: State, dart: Dart, emit: Emit): void {
  const { players, rules } = state;
  dart.x += dart.velocityX;
  dart.z += dart.velocityZ;
  for (let seat = 0; seat < players.length; seat++) {
    const player = players[seat] as Player;
    if (isShorterThan(dart.x - player.x, dart.z - player.z, 2 * rules.bodyRadius)) hitPlayer(state, player, emit);
  }
  if (--dart.timer > 0) return;
  dart.status = 'away';
  emit('dart-landed', state.darts.indexOf(dart));
}
