import { isWithin, TILE } from '../floor.ts';
import { headingOf } from '../inputs.ts';
import type { Intern, PrintersState } from '../state.ts';
import { walk } from '../walk.ts';
import type { Errand } from './errands.ts';

/** A dash that gains less than this share of its length is saved for a straighter stretch. */
const LEAST_GAIN = 0.75;

/** Whether a dash is ready, would make good ground, and would end up in nobody. */
export function isDashWorthIt(
  state: PrintersState,
  errand: Errand,
  input: number,
  threats: readonly Intern[],
): boolean {
  const { player, floor, rules, overtime } = state;
  const heading = headingOf(input);
  if (!overtime || !heading || overtime.dashReadyIn > 0) return false;
  const { speed, lasts } = overtime.rules.dash;
  const body = { x: player.x, z: player.z };
  for (let step = 0; step < lasts; step++) {
    walk(body, heading, speed, floor, rules);
    if (threats.some(({ status, x, z }) => status === 'running' && isWithin(body, x, z, TILE))) return false;
  }
  return errand.route.distanceFrom(player) - errand.route.distanceFrom(body) >= LEAST_GAIN * speed * lasts;
}
