import { tearing } from '@out-of-order/games/bungeoppang';
import { range } from '../../../stage/maths.ts';
import type { Sound, Tone } from '../../../stage/sound/speaker.ts';
import { mouldAt } from '../layout.ts';
import { STALL_SPRAYS } from '../scene/sprays.ts';
import { defineView } from './view.ts';

/** A rip, and then the splat of what runs out. */
const RIP: Sound = [
  ...range(5).map(
    (fibre): Tone => ({ wave: 'noise', pitch: 1400 + fibre * 450, delay: fibre * 0.028, length: 0.035, volume: 0.4 }),
  ),
  { wave: 'triangle', pitch: 300, slideTo: 80, delay: 0.15, length: 0.2, volume: 0.3 },
  { wave: 'noise', pitch: 600, slideTo: 250, delay: 0.15, length: 0.16, volume: 0.3 },
];

/** The torn bread itself is drawn by its mould, from the state. */
export const tearingView = defineView(tearing, {
  createActor: (_shown, { props }) => ({
    on: {
      'bread-torn'(mould) {
        props.drops.emit(STALL_SPRAYS.splatter, 14, ...mouldAt(mould, 0.2));
        props.diorama.shake(0.02);
      },
    },
  }),
  sounds: (_state, play) => ({ 'bread-torn': (mould) => play(RIP, mould) }),
});
