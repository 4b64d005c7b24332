// Interns run about at random. One who hits a player slows them, vanishes, and comes back somewhere else.
import {
  createStream,
  type EmitOf,
  type RandomStream,
  randomBelow,
  randomBetween,
  randomItem,
} from '@out-of-order/engine';
import { centreX, centreZ, isShorterThan } from '../floor.ts';
import { along, COMPASS } from '../inputs.ts';
import type { Mechanic } from '../mechanic.ts';
import { coast, isOnFreeFloor, LONGEST_STRIDE, type Walker } from '../movement.ts';
import { type Office, type Player, playerWithin } from '../office.ts';

export interface InternFigures {
  readonly interns: {
    readonly speed: number;
    /** The shortest and longest time between two turns. The names were released before players could dash. */
    readonly shortestDash: number;
    readonly longestDash: number;
    readonly atFirst: number;
    readonly atMost: number;
    readonly oneMoreEvery: number;
    readonly awayFor: number;
    readonly markedFor: number;
    /** The least distance from any player, both when the mark appears and when the intern does. */
    readonly clearance: number;
  };
}

export type Intern = Walker;

export interface InternPiece {
  /** Everyone who will ever come. The later ones start with a long time away. */
  readonly interns: readonly Intern[];
  readonly internStream: RandomStream;
  /** Whether any intern ended the last step within a stride of a player. If not, nobody can walk into one. */
  isInternNear: boolean;
}

export interface InternEvents {
  'intern-announced': [intern: number, tile: number];
  'intern-arrived': [intern: number];
  'intern-bounced': [intern: number];
  'intern-collided': [intern: number, seat: number];
}

type State = Office<InternFigures> & InternPiece;
type Emit = EmitOf<InternEvents>;

export const interns: Mechanic<InternFigures, InternPiece, InternEvents> = {
  name: 'interns',

  start({ rules }, seed) {
    const { atFirst, atMost, oneMoreEvery } = rules.interns;
    return {
      interns: Array.from({ length: atMost }, (_, index) => ({
        x: 0,
        z: 0,
        status: 'away',
        timer: Math.max(1, (index - atFirst + 1) * oneMoreEvery),
        velocityX: 0,
        velocityZ: 0,
      })),
      internStream: createStream(seed, 'interns'),
      isInternNear: true,
    };
  },

  blocks(state, player, _fromX, _fromZ, emit) {
    if (!state.isInternNear) return false;
    const all = state.interns;
    const { x, z } = player;
    const width = 2 * state.rules.bodyRadius;
    let hasCollided = false;
    for (let index = 0; index < all.length; index++) {
      const intern = all[index] as Intern;
      if (!isShorterThan(intern.x - x, intern.z - z, width) || intern.status !== 'running') continue;
      collide(state, intern, player, emit);
      hasCollided = true;
    }
    return hasCollided;
  },

  // This is the server's hottest loop, so those who are far from every player are ruled out first.
  step(state, emit) {
    const { interns: all, players, floor } = state;
    const radius = state.rules.bodyRadius;
    const near = 2 * radius + LONGEST_STRIDE;
    let { x: left, z: back } = state.player;
    let right = left;
    let front = back;
    for (let seat = 1; seat < players.length; seat++) {
      const { x, z } = players[seat] as Player;
      left = Math.min(left, x);
      right = Math.max(right, x);
      back = Math.min(back, z);
      front = Math.max(front, z);
    }
    state.isInternNear = false;
    for (let index = 0; index < all.length; index++) {
      const intern = all[index] as Intern;
      const isDue = --intern.timer === 0;
      if (intern.status === 'running') {
        if (isDue) turn(state, intern);
        if (coast(floor, radius, intern)) emit('intern-bounced', index);
        const { x, z } = intern;
        if (x > left - near && x < right + near && z > back - near && z < front + near)
          meetPlayers(state, intern, near, emit);
      } else if (isDue) {
        state.isInternNear = true;
        comeBack(state, intern, emit);
      }
    }
  },

  invariants: (state) => ({
    'interns are on free floor': state.interns.every((each) => each.status === 'away' || isOnFreeFloor(state, each)),
    'no intern overlaps a player': !state.interns.some(
      ({ status, x, z }) => status === 'running' && playerWithin(state.players, x, z, 2 * state.rules.bodyRadius),
    ),
    'every intern has something coming': state.interns.every(({ timer }) => timer > 0),
  }),

  advice: { threats: (state) => state.interns },
};

function meetPlayers(state: State, intern: Intern, near: number, emit: Emit): void {
  const { players, rules } = state;
  if (!playerWithin(players, intern.x, intern.z, near)) return;
  state.isInternNear = true;
  const player = playerWithin(players, intern.x, intern.z, 2 * rules.bodyRadius);
  if (player) collide(state, intern, player, emit);
}

function collide(state: State, intern: Intern, player: Player, emit: Emit): void {
  intern.status = 'away';
  intern.timer = state.rules.interns.awayFor;
  player.slowedFor = state.rules.player.slowedFor;
  emit('intern-collided', state.interns.indexOf(intern), player.seat);
}

function turn({ internStream, rules }: State, intern: Intern): void {
  const { speed, shortestDash, longestDash } = rules.interns;
  const heading = randomItem(internStream, COMPASS);
  intern.velocityX = along(heading.x, speed);
  intern.velocityZ = along(heading.z, speed);
  intern.timer = randomBetween(internStream, shortestDash, longestDash);
}

function comeBack(state: State, intern: Intern, emit: Emit): void {
  const { players, rules, floor } = state;
  // A mark that a player has come close to moves elsewhere, so nobody ever lands on top of them.
  if (intern.status === 'marked' && !playerWithin(players, intern.x, intern.z, rules.interns.clearance)) {
    intern.status = 'running';
    turn(state, intern);
    emit('intern-arrived', state.interns.indexOf(intern));
    return;
  }
  const tile = drawClearTile(state);
  intern.timer = rules.interns.markedFor;
  if (tile === undefined) {
    intern.status = 'away';
    return;
  }
  intern.status = 'marked';
  intern.x = centreX(floor, tile);
  intern.z = centreZ(floor, tile);
  emit('intern-announced', state.interns.indexOf(intern), tile);
}

/** Each free tile that is far enough from every player is equally likely. */
function drawClearTile({ floor, players, rules, internStream }: State): number | undefined {
  let chosen: number | undefined;
  let candidates = 0;
  for (const tile of floor.freeTiles) {
    if (playerWithin(players, centreX(floor, tile), centreZ(floor, tile), rules.interns.clearance)) continue;
    candidates++;
    if (randomBelow(internStream, candidates) === 0) chosen = tile;
  }
  return chosen;
}
