import { MechanicViews } from '../../../play/mechanic-view.ts';
import { COLLEAGUES } from '../models/customers.ts';
import { counterViewOf } from './counter.ts';
import { griddleView } from './griddle.ts';
import { criticView, internView, managerView } from './regulars.tsx';
import { rushView } from './rush.tsx';
import { streakView } from './streak.tsx';
import { tearingView } from './tearing.ts';
import { UPGRADE_VIEWS } from './upgrades.tsx';
import type { View, Views } from './view.ts';
import { weekView } from './week.tsx';

/** In the order in which a newcomer meets them. */
export const VIEWS: readonly View[] = [
  griddleView,
  tearingView,
  counterViewOf(COLLEAGUES),
  weekView,
  streakView,
  managerView,
  rushView,
  internView,
  criticView,
  ...UPGRADE_VIEWS,
];

export const views: Views = new MechanicViews(VIEWS);
