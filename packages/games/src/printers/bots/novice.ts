import { type Bot, cheapest, seconds } from '@out-of-order/engine';
import { NONE } from '../inputs.ts';
import type { Office } from '../office.ts';
import { brief, type Seating } from './briefing.ts';
import { STEPS_PER_DECISION, steer } from './steer.ts';

export const HESITATION = seconds(0.5);

/** Alone, a novice stops whenever the count of broken printers changes. In a team it does so too often to be news. */
export function isStartledBy({ players }: Office, broken: number, seenBroken: number): boolean {
  return broken !== seenBroken && (players.length === 1 || seenBroken === 0);
}

/** Walks to the nearest job, stops to think after each breakdown, pick-up and fix, and ignores interns and sputters. */
export function createNovice(state: Office, seating: Seating = {}): Bot {
  const { player, printers, cabinets, wrenches, unclaimed } = brief(state, seating);
  let seenBroken = 0;
  let seenWrench = false;
  let held = NONE;
  let decideAt = 0;

  return () => {
    const broken = printers.filter(({ place }) => place.status === 'broken');
    if (isStartledBy(state, broken.length, seenBroken) || player.hasWrench !== seenWrench) {
      held = NONE;
      decideAt = state.step + HESITATION;
    }
    seenBroken = broken.length;
    seenWrench = player.hasWrench;
    if (state.step >= decideAt) {
      const errand = cheapest(player.hasWrench ? unclaimed(broken) : [...cabinets, ...wrenches()], ({ route }) =>
        route.distanceFrom(player),
      );
      held = errand ? steer(state, player, errand, held) : NONE;
      decideAt = state.step + STEPS_PER_DECISION;
    }
    return held;
  };
}
