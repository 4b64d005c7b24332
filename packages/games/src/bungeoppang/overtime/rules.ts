import { seconds } from '@out-of-order/engine';
import type { CustomerKind } from '../regulars.ts';

export type UpgradeName = 'moulds' | 'bag' | 'timer' | 'radio' | 'tip-jar' | 'sign' | 'oil' | 'gas' | 'glaze';

/** In steps. */
export interface WeekRules {
  /** What each day must take. */
  readonly targets: readonly number[];
  readonly upgrades: readonly UpgradeName[];
  readonly offerSize: number;
  readonly shopOpenFor: number;
  /** Each arrival is one of these, drawn evenly, if their first day has come. */
  readonly visitors: readonly CustomerKind[];
  readonly rush: {
    readonly earliest: number;
    readonly latest: number;
    readonly warnedFor: number;
    readonly lasts: number;
    readonly gap: number;
    readonly bonusPercent: number;
  };
}

export const WEEK_1: WeekRules = {
  targets: [900, 1500, 3000, 5500, 9000],
  upgrades: ['moulds', 'bag', 'timer', 'radio', 'tip-jar', 'sign', 'oil', 'gas', 'glaze'],
  offerSize: 3,
  shopOpenFor: seconds(30),
  visitors: ['colleague', 'colleague', 'colleague', 'colleague', 'colleague', 'manager', 'intern', 'critic'],
  rush: {
    earliest: seconds(20),
    latest: seconds(30),
    warnedFor: seconds(5),
    lasts: seconds(10),
    gap: seconds(0.6),
    bonusPercent: 50,
  },
};
