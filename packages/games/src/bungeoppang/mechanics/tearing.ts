// Bread that is turned or lifted before its side has set tears, and can only be scraped out.
import type { Mechanic } from '../mechanic.ts';

export interface TearingFigures {
  /** For this many steps after a side goes down, a press does no harm, so that a double tap is forgiven. */
  readonly tearing: { readonly grace: number };
}

export interface TearingEvents {
  'bread-torn': [mould: number];
}

export const tearing: Mechanic<TearingFigures, unknown, TearingEvents> = {
  name: 'tearing',
  needs: ['griddle'],

  hurried(state, mould, emit, others) {
    if (mould.isCold || mould.cookingTime < state.rules.tearing.grace) return;
    mould.state = 'torn';
    emit('bread-torn', state.moulds.indexOf(mould));
    others.blundered(state, emit);
  },
};
