// Late in the night, every move costs more. Four perks make light of any number of machines, so without this the luck
// of the offers would decide how long a run goes on.
import { countOn, type Quota } from '../generate.ts';
import type { Mechanic } from '../mechanic.ts';
import type { Night } from '../night.ts';

export interface FatigueFigures {
  /** The energy that a move costs beyond its own price. */
  readonly fatigue: Quota;
}

export const fatigue: Mechanic<FatigueFigures> = {
  name: 'fatigue',

  moved(state) {
    state.energy -= fatigueOn(state);
  },

  advice: { surcharge: fatigueOn },
};

/** What any move costs on this level. */
export function moveCost(state: Night<Partial<FatigueFigures>>): number {
  return state.rules.energyPerMove + fatigueOn(state);
}

function fatigueOn({ rules, level }: Night<Partial<FatigueFigures>>): number {
  return rules.fatigue ? countOn(level.number, rules.fatigue) : 0;
}
