// An upgrade is a change to the rules, for the rest of the week.
import type { Mechanic } from '../mechanic.ts';
import type { CounterFigures } from './counter.ts';
import type { GriddleFigures } from './griddle.ts';

export interface UpgradeFigures {
  /** One figure for each upgrade, in the order of this file. Times are in steps. */
  readonly upgrades: {
    readonly extraMoulds: number;
    readonly extraBagPlaces: number;
    readonly perfectLonger: number;
    readonly extraPatience: number;
    readonly extraTip: number;
    readonly timesAsBusy: number;
    readonly burnsLater: number;
    readonly cooksSooner: number;
    readonly extraForPerfect: number;
  };
}

type Upgrade = Mechanic<UpgradeFigures & GriddleFigures & CounterFigures>;

export const moreMoulds: Upgrade = {
  name: 'moulds',
  advice: { rank: 2 },
  upgrade: ({ upgrades, moulds }) => ({ moulds: moulds + upgrades.extraMoulds }),
};

export const biggerBag: Upgrade = {
  name: 'bag',
  advice: { rank: 6 },
  upgrade: ({ upgrades, bagSize }) => ({ bagSize: bagSize + upgrades.extraBagPlaces }),
};

export const timer: Upgrade = {
  name: 'timer',
  advice: { rank: 8 },
  upgrade: ({ upgrades, windows }) => ({ windows: { ...windows, lateAt: windows.lateAt + upgrades.perfectLonger } }),
};

export const radio: Upgrade = {
  name: 'radio',
  advice: { rank: 1 },
  upgrade: ({ upgrades, customers }) => ({
    customers: { ...customers, patience: customers.patience + upgrades.extraPatience },
  }),
};

export const tipJar: Upgrade = {
  name: 'tip-jar',
  advice: { rank: 4 },
  upgrade: ({ upgrades, prices }) => ({ prices: { ...prices, tip: prices.tip + upgrades.extraTip } }),
};

export const sign: Upgrade = {
  name: 'sign',
  advice: { rank: 9 },
  upgrade: ({ upgrades, customers }) => ({
    customers: {
      ...customers,
      longestGap: Math.floor(customers.longestGap / upgrades.timesAsBusy),
      shortestGap: Math.floor(customers.shortestGap / upgrades.timesAsBusy),
    },
  }),
};

export const oil: Upgrade = {
  name: 'oil',
  advice: { rank: 7 },
  upgrade: ({ upgrades, windows }) => ({ windows: { ...windows, burntAt: windows.burntAt + upgrades.burnsLater } }),
};

export const gas: Upgrade = {
  name: 'gas',
  advice: { rank: 3 },
  upgrade: ({ upgrades: { cooksSooner }, windows }) => ({
    windows: {
      ...windows,
      doneAt: windows.doneAt - cooksSooner,
      perfectAt: windows.perfectAt - cooksSooner,
      lateAt: windows.lateAt - cooksSooner,
    },
  }),
};

export const glaze: Upgrade = {
  name: 'glaze',
  advice: { rank: 5 },
  upgrade: ({ upgrades, prices }) => ({ prices: { ...prices, perfect: prices.perfect + upgrades.extraForPerfect } }),
};
