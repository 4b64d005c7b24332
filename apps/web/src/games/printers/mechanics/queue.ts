import { queue } from '@out-of-order/games/printers';
import type { Sound } from '../../../stage/sound/speaker.ts';
import { defineView } from './view.ts';

const RUMBLE: Sound = [
  { wave: 'sine', pitch: 90, slideTo: 30, length: 0.9, volume: 0.56 },
  { wave: 'noise', pitch: 500, slideTo: 90, length: 0.7, volume: 0.48 },
];

export const queueView = defineView(queue, {
  createActor: (_shown, { props }) => ({ on: { 'queue-overflowed': () => props.diorama.shake(0.3) } }),
  sounds: (_state, play) => ({ 'queue-overflowed': () => play(RUMBLE) }),
});
