// Snacks lie about each level, fewer on every one, and give energy to a player who steps on them.
import { type EmitOf, randomItem } from '@out-of-order/engine';
import { drawTiles } from '../generate.ts';
import type { Mechanic } from '../mechanic.ts';
import { isTaken, type Night } from '../night.ts';

export type SnackKind = 'coffee' | 'doughnut' | 'pizza';

export interface Snack {
  readonly kind: SnackKind;
  readonly tile: number;
}

export interface SnackFigures {
  readonly snacks: {
    /** A level has (rows + `columnWeight` × columns) × (`runOutAt` − level) ÷ `divisor` of them, or `atLeast`. */
    readonly columnWeight: number;
    readonly runOutAt: number;
    readonly divisor: number;
    readonly atLeast: number;
    readonly gain: Readonly<Record<SnackKind, number>>;
    /** Each is one of these, drawn evenly. */
    readonly mix: readonly SnackKind[];
  };
}

export interface SnackPiece {
  /** A snack's index is its bit in the level's `taken`. */
  snacks: readonly Snack[];
  /** Whether the latest move ended on a snack. */
  hasEaten: boolean;
}

export interface SnackEvents {
  'snack-taken': [snack: number, energyGained: number];
}

/** Snacks have this many of the lowest bits of a level's `taken`. */
export const SNACK_BITS = 29;

export const snacks: Mechanic<SnackFigures, SnackPiece, SnackEvents> = {
  name: 'snacks',
  levelPiece: { snacks: [], hasEaten: false },

  furnish({ rules, level, stream, free }) {
    const { columnWeight, runOutAt, divisor, atLeast, mix } = rules.snacks;
    const count = Math.floor(((rules.rows + columnWeight * rules.columns) * (runOutAt - level.number)) / divisor);
    const tiles = drawTiles(stream, free, Math.max(atLeast, count));
    level.snacks = tiles.map((tile) => ({ kind: randomItem(stream, mix), tile }));
  },

  moved(state, _move, _from, emit) {
    state.level.hasEaten = eat(state, state.player, emit);
  },

  invariants: ({ level }) => ({ 'each snack has a bit': level.snacks.length < SNACK_BITS }),

  advice: {
    treats: ({ rules, level }) =>
      level.snacks.map(({ kind, tile }, bit) => ({ bit, tile, gain: rules.snacks.gain[kind], isRisky: false })),
  },
};

/** Takes the snack on a tile, and says whether there was one. */
export function eat(state: Night<SnackFigures, SnackPiece>, from: number, emit: EmitOf<SnackEvents>): boolean {
  const { rules, level } = state;
  const index = level.snacks.findIndex(({ tile }) => tile === from);
  const snack = index < 0 || isTaken(level, index) ? undefined : level.snacks[index];
  if (!snack) return false;
  level.taken |= 1 << index;
  state.energy += rules.snacks.gain[snack.kind];
  emit('snack-taken', index, rules.snacks.gain[snack.kind]);
  return true;
}
