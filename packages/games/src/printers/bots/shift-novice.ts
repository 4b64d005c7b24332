import { type Bot, cheapest } from '@out-of-order/engine';
import { NONE } from '../inputs.ts';
import type { Item, Office } from '../office.ts';
import { HESITATION, isStartledBy } from './novice.ts';
import { ShiftPlanner, type ShiftSeating } from './shift-planner.ts';
import { STEPS_PER_DECISION } from './steer.ts';

/** The arcade's novice, who can also find their way round a shift's floor and do its obvious chores. */
export function createShiftNovice(state: Office, seating: ShiftSeating): Bot {
  const planner = new ShiftPlanner(state, seating);
  const { player } = planner;
  let seenBroken = 0;
  let seenItem: Item | undefined;
  let held = NONE;
  let decideAt = 0;

  return () => {
    if (isStartledBy(state, state.tally.broken, seenBroken) || planner.held !== seenItem) {
      held = NONE;
      decideAt = state.step + HESITATION;
    }
    seenBroken = state.tally.broken;
    seenItem = planner.held;
    if (state.step < decideAt) return held;
    const routes = planner
      .look()
      .filter(({ isObvious }) => isObvious)
      .map((job) => planner.routeTo(job, planner.held));
    if (routes.length === 0 && !planner.held) routes.push(planner.routeToItem('wrench', state.floor.start));
    const route = cheapest(routes, (each) => each.distanceFrom(player));
    held = route ? planner.steer(route, held) : NONE;
    decideAt = state.step + STEPS_PER_DECISION;
    return held;
  };
}
