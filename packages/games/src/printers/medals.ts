import type { MedalsByVariant } from '@out-of-order/engine';
import { seconds } from '@out-of-order/engine';

export const MEDALS: MedalsByVariant = {
  classic: { bronze: seconds(110), silver: seconds(180), gold: seconds(240) },
  overtime: { bronze: seconds(65), silver: seconds(100), gold: seconds(140) },
};
