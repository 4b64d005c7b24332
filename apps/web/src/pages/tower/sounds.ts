import { arpeggio, beeps } from '../../play/cues.ts';
import { range } from '../../stage/maths.ts';
import type { Sound } from '../../stage/sound/speaker.ts';
import { BANKS } from './lighting.ts';

/** How long a room's lamps take to come on. */
export const LIGHTING_SECONDS = 0.64;

export const SOUNDS = {
  departure: [{ wave: 'triangle', pitch: 330, slideTo: 560, length: 0.4, attack: 0.1, volume: 0.2 }],
  arrival: [
    { wave: 'sine', pitch: 1319, length: 0.4, volume: 0.16 },
    { wave: 'sine', pitch: 1047, delay: 0.14, length: 0.6, volume: 0.16 },
  ],
  arrivalInTheDark: beeps('triangle', [415, 349], 0.13, 0.26),
  /** A switch is thrown for each bank, and the room cheers. */
  lightsOn: [
    ...beeps(
      'triangle',
      range(BANKS).map((bank) => 392 + bank * 65),
      LIGHTING_SECONDS / BANKS,
      0.24,
    ),
    ...arpeggio([784, 1047, 1319, 1568], 0.07, 0.22).map((tone) => ({
      ...tone,
      delay: LIGHTING_SECONDS + (tone.delay ?? 0),
    })),
  ],
} as const satisfies Record<string, Sound>;
