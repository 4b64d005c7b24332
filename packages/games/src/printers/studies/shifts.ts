// What a shift's balance asks beyond its stars: that its expert is kept busy, that its optional ideas pay, and that
// staying near the wrenches does not.
import { type Bot, checkKeptBusy, type Level, quantile, type Study, starsFor, type Trial } from '@out-of-order/engine';
import { createShiftExpert } from '../bots/shift-expert.ts';
import type { Point } from '../floor.ts';
import { MECHANICS, printers } from '../game.ts';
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

/** It plays this share of the seeds. */
const CAMPERS_SHARE = 0.2;

/** The cheap way to play: an expert who minds only the half of the printers that are nearest to a cabinet. */
export const camping: Study<PrintersState> = {
  measure({ variant, rules, seeds, scoresOf }) {
    const camper = scoresOf(
      (state) => createShiftExpert(state, { mechanics: MECHANICS, minds: nearerHalf(state) }),
      Math.ceil(seeds * CAMPERS_SHARE),
    );
    const level = printers.levels?.find(({ name }) => name === variant)?.level as Level;
    const stars = starsFor(level, rules, quantile(camper, 0.5));
    return {
      bots: { camper },
      checks: [
        { goal: 'minding only the nearer printers earns at most one star', measured: `${stars}`, met: stars <= 1 },
      ],
    };
  },
};

function nearerHalf({ printers: all, cabinets }: PrintersState): number[] {
  const walkTo = ({ x, z }: Readonly<Point>): number =>
    Math.min(...cabinets.map((cabinet) => Math.abs(cabinet.x - x) + Math.abs(cabinet.z - z)));
  return [...all]
    .sort((a, b) => walkTo(a) - walkTo(b))
    .slice(0, Math.ceil(all.length / 2))
    .map((printer) => all.indexOf(printer));
}

export function withoutIdea(name: string): Trial<PrintersState> {
  return {
    kind: 'without',
    name,
    createBot: (state) => createShiftExpert(state, { mechanics: MECHANICS, avoids: name }),
  };
}
