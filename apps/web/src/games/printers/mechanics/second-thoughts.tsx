import { STEPS_PER_SECOND } from '@out-of-order/engine';
import { secondThoughts } from '@out-of-order/games/printers';
import { beeps } from '../../../play/cues.ts';
import { jiggle } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import type { Sound } from '../../../stage/sound/speaker.ts';
import { SUPPLY_COLOURS } from '../models/supply-badges.ts';
import { Caption } from '../scene/caption.ts';
import { over } from '../scene/placement.ts';
import { words } from './studio-words.ts';
import { defineView } from './view.ts';

const HMM: Sound = beeps('triangle', [440, 494], 0.1, 0.18);
const LEAP: Sound = [
  { wave: 'sine', pitch: 300, slideTo: 900, length: 0.3, volume: 0.2 },
  { wave: 'sine', pitch: 160, slideTo: 70, delay: 0.45, length: 0.12, volume: 0.36 },
];

/** The shelves' own actors leap when they find that they have moved. This counts down over them. */
export const secondThoughtsView = defineView(secondThoughts, {
  createActor(shown, { props }) {
    const counts = shown.state.supplies.shelves.map(() => new Caption(props));
    return {
      update() {
        const { tradesIn, rules, supplies } = shown.state;
        const left = Math.ceil(tradesIn / STEPS_PER_SECOND);
        const size =
          tradesIn <= rules.secondThoughts.warnedFor ? 1 + 0.3 * jiggle(left - tradesIn / STEPS_PER_SECOND) : 0;
        for (const [index, shelf] of supplies.shelves.entries())
          counts[index]?.update(String(left), over(shelf, 2.9), size, PALETTE.yellow);
      },
    };
  },

  sounds: (_state, play) => ({ 'trade-neared': () => play(HMM), 'supplies-traded': () => play(LEAP) }),

  card: {
    words: () => words.secondThoughts,
    Picture: () => (
      <>
        <path d="M5 11h24V4l14 11-14 11v-7H5z" fill={SUPPLY_COLOURS.toner} />
        <path d="M43 30H19v-7L5 34l14 11v-7h24z" fill={PALETTE.white} />
      </>
    ),
    isPresent: ({ step, rules }) => step >= rules.secondThoughts.firstAt - 2 * rules.secondThoughts.warnedFor,
  },
});
