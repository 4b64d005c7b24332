import { seconds } from '@out-of-order/engine';
import type { Rules } from '../rules.ts';
import type { UpgradeName } from './rules.ts';

type Change = (rules: Rules) => Partial<Rules>;

/** An upgrade is a change to the rules, for the rest of the week. */
export const UPGRADES: Readonly<Record<UpgradeName, Change>> = {
  moulds: ({ moulds }) => ({ moulds: moulds + 2 }),
  bag: ({ bagSize }) => ({ bagSize: bagSize + 2 }),
  timer: ({ windows }) => ({ windows: { ...windows, lateAt: windows.lateAt + seconds(0.75) } }),
  radio: ({ customers }) => ({ customers: { ...customers, patience: customers.patience + seconds(12) } }),
  'tip-jar': ({ prices }) => ({ prices: { ...prices, tip: prices.tip + 25 } }),
  sign: ({ customers }) => ({
    customers: { ...customers, longestGap: customers.longestGap >> 1, shortestGap: customers.shortestGap >> 1 },
  }),
  oil: ({ windows }) => ({ windows: { ...windows, burntAt: windows.burntAt + seconds(4) } }),
  gas: ({ windows }) => {
    const sooner = seconds(0.5);
    return {
      windows: {
        ...windows,
        doneAt: windows.doneAt - sooner,
        perfectAt: windows.perfectAt - sooner,
        lateAt: windows.lateAt - sooner,
      },
    };
  },
  glaze: ({ prices }) => ({ prices: { ...prices, perfect: prices.perfect + 25 } }),
};
