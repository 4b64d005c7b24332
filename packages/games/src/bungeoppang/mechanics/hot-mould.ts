// One mould is far hotter than the rest, and the heat wanders. A side that goes down in it is golden in a moment.
import { createStream, type RandomStream, randomBelow } from '@out-of-order/engine';
import type { Mechanic } from '../mechanic.ts';
import type { GriddleFigures } from './griddle.ts';

export interface HotMouldFigures {
  readonly hotMould: {
    /** The share of its usual time that a side takes. */
    readonly percent: number;
    readonly movesEvery: number;
    readonly warnedFor: number;
  };
}

export interface HotMouldPiece {
  /** `next` is -1 until the warning. */
  readonly hotMould: { now: number; next: number };
  readonly heatStream: RandomStream;
}

export interface HotMouldEvents {
  'heat-announced': [mould: number];
  'heat-moved': [mould: number];
}

export const hotMould: Mechanic<HotMouldFigures & GriddleFigures, HotMouldPiece, HotMouldEvents> = {
  name: 'hot-mould',
  // It shortens the time that `pace` has set, so it comes after that in a list.
  needs: ['pace'],
  piece: (seed) => ({ hotMould: { now: 0, next: -1 }, heatStream: createStream(seed, 'heat') }),

  step({ hotMould: heat, heatStream, moulds, rules, step }, emit) {
    const { movesEvery, warnedFor } = rules.hotMould;
    if (step % movesEvery === movesEvery - warnedFor && step + warnedFor < rules.length) {
      heat.next = (heat.now + 1 + randomBelow(heatStream, moulds.length - 1)) % moulds.length;
      emit('heat-announced', heat.next);
    } else if (step % movesEvery === 0 && heat.next >= 0) {
      heat.now = heat.next;
      heat.next = -1;
      emit('heat-moved', heat.now);
    }
  },

  laid({ hotMould: heat, moulds, rules }, mould) {
    if (mould !== moulds[heat.now]) return;
    const { perfectAt } = rules.windows;
    mould.lag = Math.floor(((perfectAt + (mould.lag ?? 0)) * rules.hotMould.percent) / 100) - perfectAt;
  },

  invariants: ({ hotMould: { now, next } }) => ({ 'the heat moves to another mould': now !== next }),
  advice: { worthOf: ({ hotMould: heat }, mould) => Number(mould === heat.now) },
};
