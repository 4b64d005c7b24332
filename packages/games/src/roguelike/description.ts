import {
  DEPARTMENTS,
  describeLevel,
  firstMedals,
  type GameDescription,
  type MedalsByVariant,
  type VariantDescription,
} from '@out-of-order/engine';
import type { Size } from './grid.ts';
import { PUZZLE_STARS } from './puzzles/stars.ts';
import { formatEnergy, formatScore } from './score.ts';
import { DEFAULT_SIZE, parseSize, printSize } from './sizes.ts';

const SOLO = { seats: 1, scoreKind: 'progress', formatScore } as const;

/** Every size of floor is a variant. Only the default one has a daily challenge and medals. */
export function describeClassic(size: Size): VariantDescription {
  const name = printSize(size);
  const isDefault = name === printSize(DEFAULT_SIZE);
  return {
    ...SOLO,
    name,
    mode: 'classic',
    hasDaily: isDefault,
    newestVersion: 2,
    medals: isDefault
      ? { 1: { bronze: 500, silver: 700, gold: 1000 }, 2: { bronze: 600, silver: 900, gold: 1300 } }
      : {},
  };
}

export const OVERTIME: VariantDescription = {
  ...SOLO,
  name: 'overtime',
  mode: 'overtime',
  hasDaily: true,
  newestVersion: 2,
  medals: { 1: { bronze: 500, silver: 1000, gold: 1600 }, 2: { bronze: 600, silver: 1000, gold: 1500 } },
};

export const roguelikeDescription: GameDescription = {
  id: 'roguelike',
  pace: 'turn-based',
  variants: [describeClassic(DEFAULT_SIZE), OVERTIME],
  levels: DEPARTMENTS.map((department) =>
    describeLevel(department, 'after-hours', PUZZLE_STARS[department], {
      scoreKind: 'energy',
      formatScore: formatEnergy,
    }),
  ),
  parseVariant(spelling) {
    if (spelling === OVERTIME.name) return { valid: true, variant: OVERTIME };
    const parsed = parseSize(spelling);
    return parsed.valid ? { valid: true, variant: describeClassic(parsed.size) } : parsed;
  },
};

export const MEDALS: MedalsByVariant = firstMedals(roguelikeDescription);
