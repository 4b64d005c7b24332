import { isShopOpen, streak } from '@out-of-order/games/bungeoppang';
import { PALETTE } from '../../../stage/palette.ts';
import type { Sound } from '../../../stage/sound/speaker.ts';
import { words } from '../words.ts';
import { defineView } from './view.ts';

const BROKEN: Sound = [{ wave: 'triangle', pitch: 660, slideTo: 165, delay: 0.15, length: 0.4, volume: 0.18 }];

/** Each order of a streak rings a semitone higher. */
function chime(length: number): Sound {
  return [{ wave: 'square', pitch: 880 * 2 ** (length / 12), delay: 0.3, length: 0.15, volume: 0.11 }];
}

export const streakView = defineView(streak, {
  sounds: (_state, play) => ({
    'streak-grew': (length) => play(chime(length)),
    'streak-broke': () => play(BROKEN),
  }),

  card: {
    words: ({ rules }) => words.features.streak(rules.streak.longest * rules.streak.percentPerOrder),
    Picture: () => <path d="M24 3q2 10 10 16t6 12q-1 14-16 14T8 31q0-7 7-13 1 6 4 7-1-13 5-22z" fill={PALETTE.amber} />,
    isPresent: (state) => state.streak > 1 && !isShopOpen(state),
  },
});
