import type { MedalsByVariant } from '@out-of-order/engine';

export const MEDALS: MedalsByVariant = {
  'classic-8x8': { bronze: 500, silver: 700, gold: 1000 },
};
