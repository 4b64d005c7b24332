// A page loads only the variants and mechanics that it plays, so the game can be put together from any of them.
import { bungeoppangDescription } from './description.ts';
import type { Simulation } from './simulation.ts';
import { NO_CLICK } from './stall.ts';
import type { Bungeoppang, StallState } from './state.ts';

export function createBungeoppang(variants: Bungeoppang['variants'], simulation: Simulation): Bungeoppang {
  return {
    id: bungeoppangDescription.id,
    pace: bungeoppangDescription.pace,
    variants,
    hashedEvents: [
      'batter-poured',
      'filling-added',
      'bread-flipped',
      'bread-bagged',
      'bread-burnt',
      'mould-scraped',
      'bread-binned',
      'customer-arrived',
      'bread-handed',
      'order-completed',
      'customer-lost',
      'target-reached',
      'streak-broke',
      'rush-began',
      'upgrade-bought',
      'day-began',
      'bread-torn',
      'team-rang',
      'heat-moved',
      'order-repeated',
      'power-swapped',
      'critic-pleased',
      'critic-displeased',
      'leftovers-sold',
      'fuse-blew',
      'pigeon-left',
    ],

    start: (rules, { seed }) => simulation.start(rules, seed) as StallState,
    allows: simulation.allows,
    staysAllowed: (input) => input === NO_CLICK,
    step: simulation.step as Bungeoppang['step'],
    isOver: simulation.isOver,
    score: ({ score }) => score,
  };
}
