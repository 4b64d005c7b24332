import type { PrintersEvent } from '@out-of-order/games/printers';
import { range } from '../../../stage/maths.ts';
import type { Sound, Tone } from '../../../stage/sound/speaker.ts';
import { OVERTIME_SOUNDS } from './overtime-sounds.ts';

export const EVENT_SOUNDS: Record<PrintersEvent, Sound> = {
  ...OVERTIME_SOUNDS,
  // A motor that catches and coughs.
  'printer-sputtered': [0, 0.09, 0.22, 0.29, 0.46, 0.55].flatMap((delay, cough): Tone[] => [
    { wave: 'sawtooth', pitch: 150 + cough * 14, slideTo: 85, delay, length: 0.07, volume: 0.16 },
    { wave: 'noise', pitch: 2600, delay, length: 0.04, volume: 0.16 },
  ]),
  // A bang, then the two-note complaint of a jammed printer.
  'printer-broke': [
    { wave: 'noise', pitch: 900, slideTo: 120, length: 0.45, volume: 0.7 },
    { wave: 'sine', pitch: 130, slideTo: 42, length: 0.3, volume: 0.6 },
    { wave: 'square', pitch: 622, delay: 0.16, length: 0.16, volume: 0.1 },
    { wave: 'square', pitch: 440, delay: 0.32, length: 0.26, volume: 0.1 },
  ],
  // The clashing partials of struck metal, then a chime going up.
  'printer-fixed': [
    { wave: 'noise', pitch: 4200, length: 0.05, volume: 0.5 },
    { wave: 'square', pitch: 310, slideTo: 240, length: 0.07, volume: 0.18 },
    { wave: 'triangle', pitch: 1130, length: 0.25, volume: 0.22 },
    { wave: 'sine', pitch: 2910, length: 0.18, volume: 0.14 },
    { wave: 'triangle', pitch: 784, delay: 0.11, length: 0.16, volume: 0.26 },
    { wave: 'triangle', pitch: 1047, delay: 0.19, length: 0.16, volume: 0.26 },
    { wave: 'triangle', pitch: 1568, delay: 0.27, length: 0.4, volume: 0.22 },
  ],
  'wrench-taken': [
    { wave: 'sine', pitch: 190, slideTo: 110, length: 0.08, volume: 0.4 },
    { wave: 'noise', pitch: 3000, slideTo: 7000, delay: 0.02, length: 0.12, volume: 0.2 },
    { wave: 'triangle', pitch: 880, slideTo: 1320, delay: 0.04, length: 0.16, volume: 0.28 },
  ],
  'intern-announced': [{ wave: 'sine', pitch: 420, slideTo: 760, length: 0.4, volume: 0.05, attack: 0.2 }],
  'intern-arrived': [
    { wave: 'sine', pitch: 260, slideTo: 820, length: 0.09, volume: 0.14 },
    { wave: 'noise', pitch: 1400, length: 0.1, volume: 0.08 },
  ],
  'intern-bounced': [{ wave: 'sine', pitch: 210, slideTo: 130, length: 0.06, volume: 0.06 }],
  // A thud, a flurry of paper, and a dizzy slide down.
  'intern-collided': [
    { wave: 'sine', pitch: 170, slideTo: 50, length: 0.2, volume: 0.7 },
    ...range(5).map(
      (flap): Tone => ({
        wave: 'noise',
        pitch: 5200 - flap * 600,
        delay: flap * 0.055,
        length: 0.08,
        volume: 0.3 - flap * 0.04,
      }),
    ),
    { wave: 'triangle', pitch: 700, slideTo: 230, delay: 0.08, length: 0.55, volume: 0.2 },
  ],
  'queue-overflowed': [
    { wave: 'sine', pitch: 90, slideTo: 30, length: 0.9, volume: 0.7 },
    { wave: 'noise', pitch: 500, slideTo: 90, length: 0.7, volume: 0.6 },
  ],
};

export const FOOTSTEP: Sound = [{ wave: 'noise', pitch: 520, slideTo: 260, length: 0.045, volume: 0.1 }];

export const ALARM: Sound = [
  { wave: 'square', pitch: 988, length: 0.09, volume: 0.06 },
  { wave: 'square', pitch: 988, delay: 0.14, length: 0.09, volume: 0.06 },
];

/** An avalanche of paper under a sad trombone. */
export const FLOOD: Sound = [
  { wave: 'noise', pitch: 5000, slideTo: 900, length: 2, volume: 0.3, attack: 0.4 },
  ...[233, 220, 208].map(
    (pitch, note): Tone => ({
      wave: 'sawtooth',
      pitch,
      delay: 0.3 + note * 0.3,
      length: 0.4,
      volume: 0.13,
      attack: 0.04,
    }),
  ),
  { wave: 'sawtooth', pitch: 196, slideTo: 165, delay: 1.2, length: 1.1, volume: 0.14, attack: 0.04 },
];
