// What a shift's balance asks beyond its stars: that its expert is kept busy, and that its optional ideas pay.
import { type Bot, checkKeptBusy, type Study, type Trial } from '@out-of-order/engine';
import { createShiftExpert } from '../bots/shift-expert.ts';
import { MECHANICS } from '../game.ts';
import type { PrintersState } from '../state.ts';

export const keptBusy: Study<PrintersState> = {
  measure({ seeds, scoresOf }) {
    let longest = 0;
    scoresOf((state): Bot => {
      const expert = createShiftExpert(state, { mechanics: MECHANICS });
      let idleFor = 0;
      return () => {
        const input = expert();
        idleFor = expert.isIdle ? idleFor + 1 : 0;
        longest = Math.max(longest, idleFor);
        return input;
      };
    }, seeds);
    return { checks: [checkKeptBusy(longest)] };
  },
};

export function withoutIdea(name: string): Trial<PrintersState> {
  return {
    kind: 'without',
    name,
    createBot: (state) => createShiftExpert(state, { mechanics: MECHANICS, avoids: name }),
  };
}
