// Each filling cooks at its own pace, and the flame wavers from one side to the next. On a steady flame a metronome
// could make perfect bread, and there would be no need to watch it.
import { createStream, type RandomStream, randomItem } from '@out-of-order/engine';
import type { Mechanic } from '../mechanic.ts';
import type { Filling } from '../stall.ts';

export interface PaceFigures {
  readonly pace: {
    /** How many steps later than the griddle's `windows` each filling's come. A quick one's are earlier. */
    readonly lags: Readonly<Record<Filling, number>>;
    /** Each side gets one of these, drawn evenly, on top of its filling's lag. */
    readonly flames: readonly number[];
  };
}

export interface PacePiece {
  readonly flameStream: RandomStream;
}

export const pace: Mechanic<PaceFigures, PacePiece> = {
  name: 'pace',
  needs: ['griddle'],
  piece: (seed) => ({ flameStream: createStream(seed, 'flames') }),

  laid({ rules, flameStream }, mould) {
    const { lags, flames } = rules.pace;
    if (mould.filling) mould.lag = lags[mould.filling] + randomItem(flameStream, flames);
  },
};
