import { type Bot, cheapest, seconds } from '@out-of-order/engine';
import { NONE } from '../inputs.ts';
import type { Office } from '../office.ts';
import { brief, type Seating } from './briefing.ts';
import { STEPS_PER_DECISION, steer } from './steer.ts';

export const HESITATION = seconds(0.5);

/** Walks to the nearest job, stops to think after each breakdown, pick-up and fix, and ignores interns and sputters. */
export function createNovice(state: Office, seating: Seating = {}): Bot {
  const { player, printers, cabinets, wrenches } = brief(state, seating);
  let seenBroken = 0;
  let seenWrench = false;
  let held = NONE;
  let decideAt = 0;

  return () => {
    const broken = printers.filter(({ place }) => place.status === 'broken');
    if (broken.length !== seenBroken || player.hasWrench !== seenWrench) {
      seenBroken = broken.length;
      seenWrench = player.hasWrench;
      held = NONE;
      decideAt = state.step + HESITATION;
    }
    if (state.step >= decideAt) {
      const errand = cheapest(player.hasWrench ? broken : [...cabinets, ...wrenches()], ({ route }) =>
        route.distanceFrom(player),
      );
      held = errand ? steer(state, player, errand, held) : NONE;
      decideAt = state.step + STEPS_PER_DECISION;
    }
    return held;
  };
}
