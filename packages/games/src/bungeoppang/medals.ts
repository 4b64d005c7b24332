import type { MedalsByVariant } from '@out-of-order/engine';

export const MEDALS: MedalsByVariant = {
  classic: { bronze: 4000, silver: 8000, gold: 12_000 },
  overtime: { bronze: 3200, silver: 21_000, gold: 38_000 },
};
