import { STEPS_PER_SECOND } from '@out-of-order/engine';
import { isOrderHidden, type StallState, type WhisperPiece, whispers } from '@out-of-order/games/bungeoppang';
import { PALETTE } from '../../../stage/palette.ts';
import type { Sound } from '../../../stage/sound/speaker.ts';
import { customerAt } from '../layout.ts';
import type { Twist } from '../lunches/twist.ts';
import { lunchWords } from '../lunches/words.ts';
import { defineView } from './view.ts';

const HUSH: Sound = [{ wave: 'noise', pitch: 5200, slideTo: 3600, length: 0.22, volume: 0.1, attack: 0.08 }];
const TUT: Sound = [0.2, 0.34].map((delay) => ({ wave: 'noise', pitch: 2200, delay, length: 0.03, volume: 0.32 }));

export const whispersTwist: Twist = {
  view: defineView(whispers, {
    createActor: (_shown, { queue }) => ({ on: { 'order-repeated': (place) => queue.at(place)?.answer(false) } }),
    sounds: (_state, play) => ({
      'order-hidden': (place) => play(HUSH, place),
      'order-repeated': (place) => play(TUT, place),
    }),
    card: {
      words: ({ rules }) => lunchWords.whispers(rules.whispers.shownFor / STEPS_PER_SECOND),
      Picture: () => (
        <>
          <path d="M5 6h38v28H26l-10 9v-9H5z" fill={PALETTE.white} />
          <path d="M19 16q0-5 5-5t5 4q0 3-5 6v2M24 28.500v.1" stroke-width="4" />
        </>
      ),
      isPresent: () => true,
    },
  }),
  isOrderHidden: (state, place) => isOrderHidden(state as StallState & WhisperPiece, place),
  narrate(_state, event, place) {
    if (event !== 'order-repeated') return undefined;
    return { text: lunchWords.asked, tone: 'bad', floats: { text: lunchWords.asked, at: customerAt(place, 0.05) } };
  },
};
