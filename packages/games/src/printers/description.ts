import {
  firstMedals,
  formatSteps,
  type GameDescription,
  type MedalsByVariant,
  seconds,
  type VariantDescription,
} from '@out-of-order/engine';

const SOLO = { seats: 1, hasDaily: true, scoreKind: 'time', formatScore: formatSteps } as const;

export const CLASSIC: VariantDescription = {
  ...SOLO,
  name: 'classic',
  mode: 'classic',
  newestVersion: 2,
  medals: {
    1: { bronze: seconds(110), silver: seconds(180), gold: seconds(240) },
    2: { bronze: seconds(110), silver: seconds(180), gold: seconds(245) },
  },
};

export const OVERTIME: VariantDescription = {
  ...SOLO,
  name: 'overtime',
  mode: 'overtime',
  newestVersion: 2,
  medals: {
    1: { bronze: seconds(65), silver: seconds(100), gold: seconds(140) },
    2: { bronze: seconds(70), silver: seconds(145), gold: seconds(220) },
  },
};

export const printersDescription: GameDescription = {
  id: 'printers',
  pace: 'real-time',
  variants: [CLASSIC, OVERTIME],
};

export const MEDALS: MedalsByVariant = firstMedals(printersDescription);
