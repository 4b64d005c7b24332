import { seconds } from '@out-of-order/engine';
import { leftovers, type StallEvent, type StallState } from '@out-of-order/games/bungeoppang';
import type { Message } from '../../../play/message.ts';
import { PALETTE } from '../../../stage/palette.ts';
import type { Sound } from '../../../stage/sound/speaker.ts';
import { aboveTheBag } from '../layout.ts';
import { lunchWords } from '../lunches/words.ts';
import { STALL_SPRAYS } from '../scene/sprays.ts';
import { defineView } from './view.ts';

const SMALL_CHANGE: Sound = [2349, 1976, 2637].map((pitch, note) => ({
  wave: 'triangle',
  pitch,
  delay: note * 0.07,
  length: 0.15,
  volume: 0.1,
}));
/** Its card comes up when it begins to matter. */
const MATTERS_FOR = seconds(12);

export const leftoversView = defineView(leftovers, {
  createActor: (_shown, { props }) => ({
    on: { 'leftovers-sold': (breads) => props.coins.emit(STALL_SPRAYS.coins, breads, ...aboveTheBag()) },
  }),
  sounds: (_state, play) => ({ 'leftovers-sold': () => play(SMALL_CHANGE) }),
  card: {
    words: ({ rules }) => lunchWords.leftovers(rules.leftovers.price),
    Picture: () => <path d="M10 14l5-7 4 5 5-5 5 5 4-5 5 7v29H10zM17 30q7-8 14 0-7 8-14 0z" fill={PALETTE.floor} />,
    isPresent: ({ rules, step }) => rules.length - step < MATTERS_FOR,
  },
});

export function narrateLeftovers(
  _state: StallState,
  event: StallEvent,
  _breads: number,
  points: number,
): Message | undefined {
  if (event !== 'leftovers-sold') return undefined;
  const text = lunchWords.leftoversSold(points);
  return { text, tone: 'notice', floats: { text, at: aboveTheBag() } };
}
