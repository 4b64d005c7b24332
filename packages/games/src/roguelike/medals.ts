import type { MedalsByVariant } from '@out-of-order/engine';

export const MEDALS: MedalsByVariant = {
  'classic-8x8': { bronze: 500, silver: 700, gold: 1000 },
  overtime: { bronze: 500, silver: 1000, gold: 1600 },
};
