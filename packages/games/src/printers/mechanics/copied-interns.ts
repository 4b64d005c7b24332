// The big copier throws out copies of an intern. Each lies where it lands until somebody comes near, and then chases
// them. Led to the copier's feeder, they are sucked in, and enough of them choke it.
import { type EmitOf, randomItem, STEPS_PER_SECOND } from '@out-of-order/engine';
import { centreX, centreZ, isShorterThan, TILE } from '../floor.ts';
import type { Chore, Mechanic } from '../mechanic.ts';
import type { Walker } from '../movement.ts';
import { type Office, type Player, playerWithin, sleep } from '../office.ts';
import {
  bigCopier,
  type CopierEvents,
  type CopierFigures,
  type Fight,
  hitPlayer,
  isBeaten,
  isWeakTo,
  launch,
  needOf,
  openCopier,
  takeOrder,
} from './big-copier.ts';

export interface CopyFigures {
  readonly copies: {
    readonly atMost: number;
    readonly markedFor: number;
    /** The least distance from the feeder's edge at which one is marked. */
    readonly clearance: number;
    readonly wakesWithin: number;
    /** From waking to the chase. Until then it is harmless. */
    readonly stirsFor: number;
    readonly speed: number;
    /** Each copy is this much slower than the one before, so that they string out in a line. */
    readonly fading: number;
    /** The feeder is the floor within this distance of the copier's mouth. */
    readonly feederRadius: number;
    readonly chokesOn: number;
  };
}

export interface Copy extends Walker {
  /** The seat that woke it, or undefined while it lies flat. */
  chases: number | undefined;
}

export interface CopyPiece {
  readonly copies: readonly Copy[];
  /** Since it last choked. */
  swallowed: number;
}

export interface CopyEvents {
  'copies-thrown': [];
  'copy-landed': [copy: number];
  'copy-woke': [copy: number, seat: number];
  'copy-crumpled': [copy: number];
  'copy-swallowed': [copy: number, swallowed: number];
}

type Figures = CopyFigures & CopierFigures;
type State = Office<Figures> & CopyPiece & Fight;
type Emit = EmitOf<CopyEvents & CopierEvents>;

const NAME = 'copied-interns';
/** A copy that finds no clear tile in this many draws waits for the next throw. */
const DRAWS = 12;
const WORTH_OF_A_COPY = STEPS_PER_SECOND;
const WORTH_OF_FEEDING = 3 * STEPS_PER_SECOND;

export const copiedInterns: Mechanic<Figures, CopyPiece, CopyEvents & CopierEvents, Fight> = {
  name: NAME,
  needs: [bigCopier.name],

  start: ({ rules }) => ({
    copies: Array.from({ length: rules.copies.atMost }, () => ({
      x: 0,
      z: 0,
      status: 'away',
      timer: 0,
      velocityX: 0,
      velocityZ: 0,
      chases: undefined,
    })),
    swallowed: 0,
  }),

  step(state, emit) {
    const { copies } = state;
    let isAnyOut = false;
    for (let index = 0; index < copies.length; index++) {
      if ((copies[index] as Copy).status === 'away') continue;
      isAnyOut = true;
      stepCopy(state, index, emit);
    }
    if (state.swallowed >= state.rules.copies.chokesOn && isWeakTo(state, NAME)) {
      state.swallowed = 0;
      openCopier(state, emit);
    }
    if (takeOrder(state, NAME)) throwCopies(state, emit);
    else if (!isAnyOut) sleep(state, NAME);
  },

  invariants: ({ copies, floor }) => ({
    'copies are over the floor': copies.every(
      ({ x, z }) => x >= 0 && z >= 0 && x < floor.columns * TILE && z < floor.rows * TILE,
    ),
  }),

  advice: {
    threats: ({ copies }) => copies.filter(({ chases }) => chases !== undefined),

    // The next blow's item is fetched first. A newcomer then leads each copy home alone, and an expert gathers them.
    chores(state, { seat }): Chore[] {
      if (!isWeakTo(state, NAME)) return [];
      const { copies, copier, swallowed, rules } = state;
      const led = copies.filter(({ chases }) => chases === seat).length;
      const feeder = { x: copier.mouth.x + TILE / 2, z: copier.mouth.z, isStoodOn: true, isObvious: true };
      if (swallowed + led >= rules.copies.chokesOn) return [{ ...feeder, worth: WORTH_OF_FEEDING }];
      const lying = copies
        .filter(({ status, chases }) => status === 'running' && chases === undefined)
        .map(({ x, z }) => ({
          x,
          z,
          worth: WORTH_OF_A_COPY,
          ...(led === 0 && { needs: needOf(state), isObvious: true }),
        }));
      return led > 0 ? [...lying, { ...feeder, worth: 0 }] : lying;
    },
  },
};

function throwCopies(state: State, emit: Emit): void {
  let isAnyThrown = false;
  for (let index = 0; index < state.copies.length; index++) {
    const copy = state.copies[index] as Copy;
    if (copy.status === 'away' && mark(state, copy)) isAnyThrown = true;
  }
  if (isAnyThrown) emit('copies-thrown');
}

/** Says whether it found a place away from the feeder, the players and the other copies. */
function mark(state: State, copy: Copy): boolean {
  const { floor, players, copier, rules } = state;
  const { feederRadius, clearance, wakesWithin, markedFor } = rules.copies;
  for (let draws = 0; draws < DRAWS; draws++) {
    const tile = randomItem(state.copierStream, floor.freeTiles);
    const x = centreX(floor, tile);
    const z = centreZ(floor, tile);
    if (isShorterThan(x - copier.mouth.x, z - copier.mouth.z, feederRadius + clearance)) continue;
    if (playerWithin(players, x, z, wakesWithin) || isTaken(state, x, z)) continue;
    copy.x = x;
    copy.z = z;
    copy.status = 'marked';
    copy.timer = markedFor;
    return true;
  }
  return false;
}

function isTaken({ copies, rules }: State, x: number, z: number): boolean {
  for (let index = 0; index < copies.length; index++) {
    const other = copies[index] as Copy;
    if (other.status !== 'away' && isShorterThan(other.x - x, other.z - z, rules.copies.wakesWithin)) return true;
  }
  return false;
}

function stepCopy(state: State, index: number, emit: Emit): void {
  const { copies, copier, players, rules } = state;
  const copy = copies[index] as Copy;
  if (isBeaten(copier)) {
    remove(copy);
    emit('copy-crumpled', index);
  } else if (copy.timer > 0) {
    if (--copy.timer > 0 || copy.status !== 'marked') return;
    copy.status = 'running';
    emit('copy-landed', index);
  } else if (copy.chases === undefined) {
    copy.chases = playerWithin(players, copy.x, copy.z, rules.copies.wakesWithin)?.seat;
    if (copy.chases === undefined) return;
    copy.timer = rules.copies.stirsFor;
    emit('copy-woke', index, copy.chases);
  } else {
    chase(state, index, players[copy.chases] as Player, emit);
  }
}

/** Being paper, it flutters over furniture. */
function chase(state: State, index: number, quarry: Player, emit: Emit): void {
  const { copies, copier, players, rules } = state;
  const { speed, fading, feederRadius } = rules.copies;
  const copy = copies[index] as Copy;
  launch(copy, quarry.x - copy.x, quarry.z - copy.z, speed - index * fading);
  copy.x += copy.velocityX;
  copy.z += copy.velocityZ;
  if (isShorterThan(copy.x - copier.mouth.x, copy.z - copier.mouth.z, feederRadius)) {
    remove(copy);
    emit('copy-swallowed', index, ++state.swallowed);
    return;
  }
  const player = playerWithin(players, copy.x, copy.z, 2 * rules.bodyRadius);
  if (!player) return;
  remove(copy);
  emit('copy-crumpled', index);
  hitPlayer(state, player, emit);
}

function remove(copy: Copy): void {
  copy.status = 'away';
  copy.chases = undefined;
  copy.velocityX = 0;
  copy.velocityZ = 0;
}
