import type { BaseRules } from '@out-of-order/engine';
import type { OvertimeRules } from './overtime/rules.ts';
import { EXTRAS_1 } from './overtime/rules.ts';

export type SnackKind = 'coffee' | 'doughnut' | 'pizza';
export type EnemyKind = 'vacuum' | 'shredder' | 'cooler' | 'copier';

export interface Size {
  readonly rows: number;
  readonly columns: number;
}

export interface Rules extends BaseRules, Size {
  readonly movesPerTurn: number;
  /** The starting energy is the number of tiles divided by this. */
  readonly tilesPerEnergy: number;
  readonly snacks: {
    /** A level has (rows + 3 × columns) × (`runOutAt` − level) ÷ `divisor` of them, and at least one. */
    readonly runOutAt: number;
    readonly divisor: number;
    readonly gain: Readonly<Record<SnackKind, number>>;
    /** Each is one of these, drawn evenly. */
    readonly mix: readonly SnackKind[];
  };
  readonly enemies: {
    /** From `firstLevel` on, a level has (rows + columns) × (level + 1) ÷ `divisor` of them, and at least one. */
    readonly firstLevel: number;
    readonly divisor: number;
    /** None starts within this many moves of the player. */
    readonly clearance: number;
    readonly damage: Readonly<Record<EnemyKind, number>>;
    readonly mix: readonly EnemyKind[];
  };
  readonly overtime: OvertimeRules | undefined;
}

export const CLASSIC_1: Omit<Rules, keyof Size> = {
  stepCap: 50_000,
  movesPerTurn: 2,
  tilesPerEnergy: 4,
  snacks: {
    runOutAt: 25,
    divisor: 150,
    gain: { coffee: 4, doughnut: 8, pizza: 16 },
    mix: ['coffee', 'coffee', 'coffee', 'coffee', 'coffee', 'coffee', 'doughnut', 'doughnut', 'doughnut', 'pizza'],
  },
  enemies: {
    firstLevel: 2,
    divisor: 48,
    clearance: 2,
    damage: { vacuum: 5, shredder: 10, cooler: 3, copier: 7 },
    mix: ['vacuum', 'vacuum', 'vacuum', 'shredder'],
  },
  overtime: undefined,
};

export const OVERTIME_1: Rules = { ...CLASSIC_1, rows: 8, columns: 8, overtime: EXTRAS_1 };

export function startingEnergy({ rows, columns, tilesPerEnergy }: Rules): number {
  return Math.floor((rows * columns) / tilesPerEnergy);
}
