import {
  DEPARTMENTS,
  type Department,
  describeLevel,
  firstMedals,
  type GameDescription,
  type MedalsByVariant,
  type StarScores,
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

/** By version. The first star is the novice bot's mark, and the third about three quarters of the expert's median. */
export const LUNCH_STARS: Readonly<Record<Department, readonly [StarScores, ...StarScores[]]>> = {
  'post-room': [[1900, 3600, 5700]],
  sales: [[1400, 5500, 12_000]],
  studio: [[1650, 4200, 8000]],
  archives: [[1600, 4600, 9500]],
  'server-room': [[2100, 5000, 9500]],
  boardroom: [[2200, 7500, 18_500]],
};

export const bungeoppangDescription: GameDescription = {
  id: 'bungeoppang',
  pace: 'real-time',
  variants: [CLASSIC, OVERTIME],
  levels: DEPARTMENTS.map((department) => describeLevel(department, 'lunch', LUNCH_STARS[department], SOLO)),
};

export const MEDALS: MedalsByVariant = firstMedals(bungeoppangDescription);
