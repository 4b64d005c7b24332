import {
  DEPARTMENTS,
  describeLevel,
  firstMedals,
  type GameDescription,
  type MedalsByVariant,
  type VariantDescription,
} from '@out-of-order/engine';

const SOLO = {
  seats: 1,
  hasDaily: true,
  scoreKind: 'points',
  formatScore: (score: number) => `${score} points`,
} as const;

export const CLASSIC: VariantDescription = {
  ...SOLO,
  name: 'classic',
  mode: 'classic',
  newestVersion: 2,
  medals: { 1: { bronze: 4000, silver: 8000, gold: 12_000 }, 2: { bronze: 2700, silver: 10_400, gold: 18_000 } },
};

export const OVERTIME: VariantDescription = {
  ...SOLO,
  name: 'overtime',
  mode: 'overtime',
  newestVersion: 2,
  medals: { 1: { bronze: 3200, silver: 21_000, gold: 38_000 }, 2: { bronze: 2800, silver: 28_000, gold: 53_000 } },
};

export const bungeoppangDescription: GameDescription = {
  id: 'bungeoppang',
  pace: 'real-time',
  variants: [CLASSIC, OVERTIME],
  levels: DEPARTMENTS.map((department) => describeLevel(department, 'lunch', [[1000, 2000, 3000]], SOLO)),
};

export const MEDALS: MedalsByVariant = firstMedals(bungeoppangDescription);
