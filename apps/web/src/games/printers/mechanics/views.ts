import { MechanicViews } from '../../../play/mechanic-view.ts';
import { breakdownsView } from './breakdowns.ts';
import { coffeeView } from './coffee.tsx';
import { colleaguesView } from './colleagues.ts';
import { dashView } from './dash.tsx';
import { deadlineView } from './deadline.tsx';
import { droppedWrenchesView } from './dropped-wrenches.ts';
import { fireDrillView } from './fire-drill.tsx';
import { happeningsView } from './happenings.ts';
import { internsView } from './interns.ts';
import { mailCartView } from './mail-cart.tsx';
import { managerView } from './manager.tsx';
import { moppingView } from './mopping.tsx';
import { queueView } from './queue.ts';
import { repairsView } from './repairs.ts';
import { reportWriterView } from './report-writer.tsx';
import type { View, Views } from './view.ts';
import { wavesView } from './waves.tsx';

/** In the order in which a newcomer meets them. */
export const VIEWS: readonly View[] = [
  internsView,
  breakdownsView,
  repairsView,
  queueView,
  wavesView,
  dashView,
  coffeeView,
  colleaguesView,
  managerView,
  mailCartView,
  droppedWrenchesView,
  reportWriterView,
  happeningsView,
  deadlineView,
  moppingView,
  fireDrillView,
];

export const views: Views = new MechanicViews(VIEWS);
