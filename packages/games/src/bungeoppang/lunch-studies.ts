// What a lunch's balance asks beyond its stars: that its expert is kept busy, and that a twist it could ignore pays.
import { type Bot, checkKeptBusy, levelName, type Study, type Trial } from '@out-of-order/engine';
import { createExpert } from './bots/expert.ts';
import { LUNCH_MECHANICS, LUNCHES } from './lunches.ts';
import type { AnyMechanic } from './mechanic.ts';
import { hotMould } from './mechanics/hot-mould.ts';
import { powerCuts } from './mechanics/power-cuts.ts';
import { tasting } from './mechanics/tasting.ts';
import { teamOrder } from './mechanics/team-order.ts';
import { NO_CLICK } from './stall.ts';
import type { StallState } from './state.ts';

const keptBusy: Study<StallState> = {
  measure({ seeds, scoresOf }) {
    let longest = 0;
    scoresOf((state): Bot => {
      const expert = createExpert(state, undefined, { mechanics: LUNCH_MECHANICS });
      let idleFor = 0;
      return () => {
        const input = expert();
        idleFor = input === NO_CLICK ? idleFor + 1 : 0;
        longest = Math.max(longest, idleFor);
        return input;
      };
    }, seeds);
    return { checks: [checkKeptBusy(longest)] };
  },
};

export const LUNCH_STUDIES: Readonly<Record<string, readonly Study<StallState>[]>> = Object.fromEntries(
  LUNCHES.map(({ name }) => [name, [keptBusy]]),
);

function without({ name }: AnyMechanic): Trial<StallState>[] {
  return [
    {
      kind: 'without',
      name,
      createBot: (state) => createExpert(state, undefined, { mechanics: LUNCH_MECHANICS, avoids: name }),
    },
  ];
}

export const LUNCH_TRIALS: Readonly<Record<string, readonly Trial<StallState>[]>> = {
  [levelName('sales', 'lunch')]: without(teamOrder),
  [levelName('studio', 'lunch')]: without(hotMould),
  [levelName('server-room', 'lunch')]: without(powerCuts),
  [levelName('boardroom', 'lunch')]: without(tasting),
};
