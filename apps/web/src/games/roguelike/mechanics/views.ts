import { MechanicViews } from '../../../play/mechanic-view.ts';
import { breakFreeView } from './break-free.tsx';
import { chasersView, shredderView, vacuumView } from './chasers.ts';
import { coolerView, puddlesView } from './cooler.tsx';
import { copierView } from './copier.tsx';
import { fatigueView } from './fatigue.tsx';
import { offersView, PERK_VIEWS } from './perks.tsx';
import { snacksView } from './snacks.ts';
import { vendingView } from './vending.tsx';
import type { View, Views } from './view.ts';

/** In the order in which the instructions tell of them. */
export const VIEWS: readonly View[] = [
  snacksView,
  chasersView,
  vacuumView,
  shredderView,
  breakFreeView,
  offersView,
  vendingView,
  copierView,
  coolerView,
  puddlesView,
  fatigueView,
  ...PERK_VIEWS,
];

export const views: Views = new MechanicViews(VIEWS);
