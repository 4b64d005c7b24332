// A vending machine stands in a wall's place. Walking into it pays once, and wakes an enemy at each of its docks.
import { cheapest, type EmitOf } from '@out-of-order/engine';
import { countOn, type Quota } from '../generate.ts';
import { distance, MOVES, neighbour, tilesOf } from '../grid.ts';
import type { Mechanic } from '../mechanic.ts';
import { createEnemy, isTaken, type Level, type Night, obstacleAt } from '../night.ts';
import { SNACK_BITS } from './snacks.ts';
import { spareTilesOf } from './spare-tiles.ts';

export interface VendingFigures {
  readonly vending: {
    /** It pays 1 less every `dwindlesEvery` levels, or a player with enough perks would never tire. */
    readonly firstGain: number;
    readonly dwindlesEvery: number;
    readonly leastGain: number;
    readonly wakes: Quota;
    readonly wakesKind: string;
    /** The turns that a woken enemy sits out. */
    readonly wakingTurns: number;
  };
}

interface VendingMachine {
  readonly tile: number;
  readonly gain: number;
  readonly docks: readonly number[];
}

export interface VendingPiece {
  vending: VendingMachine | undefined;
}

export interface VendingEvents {
  /** A level has one machine, so its index is 0. */
  'machine-vended': [machine: number, energyGained: number];
  'enemy-woken': [enemy: number, tile: number];
}

/** Its bit in a level's `taken`. */
const VENDED = SNACK_BITS;
/** The energy that a bot expects to lose to each enemy that it wakes. */
const PRICE_OF_WAKING = 2;

export const vending: Mechanic<VendingFigures, VendingPiece, VendingEvents> = {
  name: 'vending',
  levelPiece: { vending: undefined },

  furnish(draft) {
    const { rules, level } = draft;
    const { firstGain, dwindlesEvery, leastGain, wakes } = rules.vending;
    const { walls, floor } = spareTilesOf(draft);
    const tile = walls.pop();
    if (tile === undefined) return;
    const gain = Math.max(leastGain, firstGain - Math.floor(level.number / dwindlesEvery));
    level.vending = { tile, gain, docks: floor.splice(0, countOn(level.number, wakes)) };
  },

  open(state, _move, ahead) {
    const machine = state.level.vending;
    if (!machine || !canVend(state.level, ahead)) return undefined;
    return { to: state.player, perform: (emit) => vend(state, machine, emit) };
  },

  advice: {
    // To a bot it is a snack on the tile beside it that is nearest the exit.
    treats({ rules, level }, movesToExit) {
      if (!level.vending) return [];
      const { tile, gain, docks } = level.vending;
      const beside = MOVES.map((move) => neighbour(rules, tile, move)).filter((each) => each !== level.exit);
      const front = cheapest(beside, movesToExit);
      const worth = gain - rules.energyPerMove - PRICE_OF_WAKING * docks.length;
      return front === undefined ? [] : [{ bit: VENDED, tile: front, gain: worth, isRisky: true }];
    },
  },
};

export function canVend(level: Level & VendingPiece, tile: number): boolean {
  return level.vending?.tile === tile && !isTaken(level, VENDED);
}

function vend(state: Night<VendingFigures>, { gain, docks }: VendingMachine, emit: EmitOf<VendingEvents>): void {
  const { rules, level } = state;
  const { wakesKind, wakingTurns } = rules.vending;
  level.taken |= 1 << VENDED;
  state.energy += gain;
  emit('machine-vended', 0, gain);
  const isFree = (tile: number): boolean => !obstacleAt(level, tile) && tile !== state.player;
  const nearestFree = (to: number): number =>
    cheapest(tilesOf(rules).filter(isFree), (each) => distance(rules, to, each)) ?? to;
  for (const dock of docks) {
    const tile = isFree(dock) ? dock : nearestFree(dock);
    level.enemies = [...level.enemies, createEnemy(wakesKind, tile, { stunnedFor: wakingTurns })];
    emit('enemy-woken', level.enemies.length - 1, tile);
  }
}
