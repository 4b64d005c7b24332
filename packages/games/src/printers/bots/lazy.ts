// Experts who each spare themselves one part of the job. None of them should get far.
import { type Bot, cheapest } from '@out-of-order/engine';
import { ARCADE_MECHANICS } from '../arcade.ts';
import { interns } from '../mechanics/interns.ts';
import type { Office } from '../office.ts';
import { brief, distanceBetween } from './briefing.ts';
import { createExpert } from './expert.ts';

const WORTH_A_ROUND = 3;

/** Runs straight through the interns, and still dodges everybody else. */
export function createReckless(state: Office): Bot {
  return createExpert(state, {
    mechanics: ARCADE_MECHANICS.map((mechanic) =>
      mechanic.name === interns.name ? { ...mechanic, advice: {} } : mechanic,
    ),
  });
}

/** Stays near the cabinets, and leaves the printer that is farthest from them broken. */
export function createCamper(state: Office): Bot {
  const { printers, cabinets } = brief(state, {});
  const farthest = cheapest(printers, ({ place }) => -Math.min(...cabinets.map((to) => distanceBetween(place, to))));
  return createExpert(state, { tends: (printer) => printer !== farthest?.place });
}

/** Lets the work pile up, and then clears it in one round. */
export function createHoarder(state: Office): Bot {
  let isOnRound = false;
  return createExpert(state, {
    tends() {
      isOnRound = state.tally.broken >= (isOnRound ? 1 : WORTH_A_ROUND);
      return isOnRound;
    },
  });
}
