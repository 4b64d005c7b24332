import { cheapest } from '@out-of-order/engine';
import { isWithin, type Point, TILE } from '../floor.ts';
import { headingOf, MOVES, NONE } from '../inputs.ts';
import { dash } from '../interns.ts';
import { playerSpeed } from '../player.ts';
import { touches } from '../repairs.ts';
import type { Intern, PrintersState } from '../state.ts';
import { walk } from '../walk.ts';
import type { Errand } from './errands.ts';

/** Bots keep a key down this many steps, as fingers would. */
export const STEPS_PER_DECISION = 4;

const CHOICES = [NONE, ...MOVES];
const FORESIGHT = 18;
const NOTICE_RANGE = 3 * TILE;
const SAFETY_MARGIN = TILE / 5;
const COST_OF_A_HIT = 2 * TILE;
/** A little stubbornness stops a bot from zigzagging between two equally good keys. */
const COST_OF_A_TURN = TILE / 100;

/** The input that gets nearest to the errand by the next decision, without running into any of `threats`. */
export function steer(state: PrintersState, errand: Errand, held: number, threats: readonly Intern[] = []): number {
  const { player } = state;
  const forecasts = threats
    .filter((intern) => intern.status === 'running' && isWithin(player, intern.x, intern.z, noticeRange(state, intern)))
    .map((intern) => forecast(state, intern));
  const choice = cheapest(
    CHOICES,
    (input) => costOf(state, errand, input, forecasts) + (input === held ? 0 : COST_OF_A_TURN),
  );
  return choice ?? NONE;
}

/** Something faster than the player has to be seen sooner. */
function noticeRange({ rules }: PrintersState, { velocityX, velocityZ }: Intern): number {
  return Math.max(Math.abs(velocityX), Math.abs(velocityZ)) > rules.player.speed ? 2 * NOTICE_RANGE : NOTICE_RANGE;
}

/** Where an intern would go if it never turned. A bot sees no more than a person does. */
function forecast(state: PrintersState, intern: Intern): Point[] {
  const imagined = { ...intern };
  return Array.from({ length: FORESIGHT }, () => {
    dash(state, imagined);
    return { x: imagined.x, z: imagined.z };
  });
}

function costOf(state: PrintersState, errand: Errand, input: number, forecasts: readonly Point[][]): number {
  const { floor, rules } = state;
  const heading = headingOf(input);
  const speed = playerSpeed(state);
  const body = { x: state.player.x, z: state.player.z };
  const steps = forecasts.length > 0 ? FORESIGHT : STEPS_PER_DECISION;
  let distance = 0;
  let danger = 0;
  for (let step = 0; step < steps; step++) {
    if (heading) walk(body, heading, speed, floor, rules);
    if (step === STEPS_PER_DECISION - 1) {
      distance = touches(body, errand.place, rules) ? 0 : TILE / 8 + errand.route.distanceFrom(body);
    }
    for (const path of forecasts) {
      const intern = path[step];
      if (!intern || !isWithin(body, intern.x, intern.z, 2 * rules.bodyRadius + SAFETY_MARGIN)) continue;
      const soon = (FORESIGHT - step) / FORESIGHT;
      const squarely = isWithin(body, intern.x, intern.z, 2 * rules.bodyRadius) ? 1 : 0.1;
      danger += COST_OF_A_HIT * soon * squarely;
    }
  }
  return distance + danger;
}
