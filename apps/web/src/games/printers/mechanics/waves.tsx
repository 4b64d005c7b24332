import { waves } from '@out-of-order/games/printers';
import { arpeggio } from '../../../play/cues.ts';
import type { Sound, Tone } from '../../../stage/sound/speaker.ts';
import { defineView } from './view.ts';

/** One beat of the countdown. It rises as the seconds run out. */
const beat = (secondsLeft: number): Sound => [
  { wave: 'square', pitch: 330 + 330 / secondsLeft, length: 0.2, volume: 0.1 },
  { wave: 'sine', pitch: 110, slideTo: 55, length: 0.22, volume: 0.4 },
];
const SIREN: Sound = [0, 0.42, 0.84].map(
  (delay): Tone => ({ wave: 'sawtooth', pitch: 440, slideTo: 990, delay, length: 0.55, volume: 0.16, attack: 0.25 }),
);
/** The siren runs down. */
const LULL: Sound = [{ wave: 'triangle', pitch: 880, slideTo: 220, length: 1.1, volume: 0.22, attack: 0.05 }];
const CLEARED: Sound = arpeggio([523, 659, 784, 1047, 1319], 0.07, 0.2);

export const wavesView = defineView(waves, {
  sounds: (_state, play) => ({
    'wave-announced': () => play(beat(3)),
    'wave-neared': (_wave, secondsLeft) => play(beat(secondsLeft)),
    'wave-began': () => play(SIREN),
    'wave-ended': () => play(LULL),
    'wave-cleared': () => play(CLEARED),
  }),
});
