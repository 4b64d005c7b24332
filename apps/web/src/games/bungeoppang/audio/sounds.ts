import type { CustomerKind, StallEvent } from '@out-of-order/games/bungeoppang';
import { arpeggio } from '../../../play/cues.ts';
import { chance, lerp, range, scatter } from '../../../stage/maths.ts';
import type { Sound, Tone } from '../../../stage/sound/speaker.ts';

const NOPE: Sound = [{ wave: 'triangle', pitch: 220, slideTo: 180, length: 0.09, volume: 0.22 }];
const rustle = (delay: number): Tone => ({
  wave: 'noise',
  pitch: 3600,
  slideTo: 2200,
  delay,
  length: 0.06,
  volume: 0.22,
});

export const EVENT_SOUNDS: Partial<Record<StallEvent, Sound>> = {
  'filling-selected': [{ wave: 'triangle', pitch: 600, slideTo: 480, length: 0.05, volume: 0.18 }],
  'batter-poured': [
    ...[0, 0.06, 0.12].map(
      (delay): Tone => ({
        wave: 'sine',
        pitch: 240 + delay * 900,
        slideTo: 420 + delay * 900,
        delay,
        length: 0.06,
        volume: 0.2,
      }),
    ),
    { wave: 'noise', pitch: 6000, delay: 0.08, length: 0.45, volume: 0.2, attack: 0.05 },
  ],
  'filling-added': [
    { wave: 'sine', pitch: 380, slideTo: 110, length: 0.1, volume: 0.45 },
    { wave: 'noise', pitch: 900, length: 0.05, volume: 0.15 },
  ],
  'perfect-moment': [{ wave: 'sine', pitch: 1568, length: 0.12, volume: 0.09 }],
  'bread-ready': [{ wave: 'sine', pitch: 784, length: 0.08, volume: 0.06 }],
  'bread-flipped': [
    { wave: 'noise', pitch: 700, slideTo: 2600, length: 0.16, volume: 0.2, attack: 0.05 },
    { wave: 'square', pitch: 260, slideTo: 190, length: 0.04, volume: 0.12 },
    { wave: 'noise', pitch: 6500, delay: 0.36, length: 0.3, volume: 0.2 },
    { wave: 'sine', pitch: 150, slideTo: 90, delay: 0.36, length: 0.07, volume: 0.3 },
  ],
  'bread-bagged': [{ wave: 'sine', pitch: 330, slideTo: 660, length: 0.1, volume: 0.2 }, rustle(0.24), rustle(0.3)],
  'bread-burnt': [
    { wave: 'noise', pitch: 1800, slideTo: 250, length: 0.5, volume: 0.4 },
    { wave: 'sawtooth', pitch: 160, slideTo: 95, length: 0.35, volume: 0.12 },
  ],
  'mould-scraped': [0, 0.1].map(
    (delay): Tone => ({ wave: 'noise', pitch: 1300, slideTo: 3200, delay, length: 0.08, volume: 0.4 }),
  ),
  'bread-binned': [rustle(0), { wave: 'sine', pitch: 140, slideTo: 60, delay: 0.26, length: 0.12, volume: 0.4 }],
  'too-early': NOPE,
  'nothing-to-bin': NOPE,
  'nobody-there': NOPE,
  'bag-full': [...NOPE, rustle(0.05), rustle(0.12)],
  'nothing-to-serve': [330, 262].map(
    (pitch, note): Tone => ({ wave: 'triangle', pitch, delay: note * 0.11, length: 0.09, volume: 0.2 }),
  ),
  'customer-arrived': [1319, 1047].map(
    (pitch, note): Tone => ({ wave: 'sine', pitch, delay: note * 0.09, length: 0.25, volume: 0.09 }),
  ),
  'bread-handed': [rustle(0)],
  // A till, then coins.
  'order-completed': [
    { wave: 'noise', pitch: 2500, length: 0.05, volume: 0.3 },
    ...[1976, 2637, 2349, 3136].map(
      (pitch, note): Tone => ({ wave: 'triangle', pitch, delay: 0.06 + note * 0.06, length: 0.22, volume: 0.13 }),
    ),
  ],
  'customer-lost': [
    { wave: 'sawtooth', pitch: 190, slideTo: 110, length: 0.25, volume: 0.16 },
    ...[0.25, 0.45, 0.65].map(
      (delay): Tone => ({ wave: 'sine', pitch: 110, slideTo: 50, delay, length: 0.1, volume: 0.45 }),
    ),
  ],
  'streak-broke': [{ wave: 'triangle', pitch: 660, slideTo: 165, delay: 0.15, length: 0.4, volume: 0.18 }],
  'rush-announced': [0, 0.18].map((delay): Tone => ({ wave: 'sine', pitch: 2349, delay, length: 0.4, volume: 0.16 })),
  'rush-began': arpeggio([587, 880, 587, 880, 1175], 0.07, 0.22),
  'rush-ended': arpeggio([880, 587], 0.14, 0.14),
  'shop-opened': arpeggio([1175, 880, 1175, 1480], 0.13, 0.2),
  'upgrade-bought': [rustle(0), ...arpeggio([1976, 2637], 0.07, 0.15)],
  'day-began': arpeggio([587, 740, 880], 0.1, 0.2),
  'target-reached': arpeggio([587, 740, 880, 1175, 1480], 0.08, 0.26),
};

/** A tap of the watch, a gabble, and a sniff. */
export const GREETINGS: Readonly<Record<CustomerKind, Sound>> = {
  colleague: [],
  manager: [0.2, 0.3, 0.4].map((delay) => ({ wave: 'square', pitch: 1800, delay, length: 0.02, volume: 0.08 })),
  intern: [520, 660, 480, 700].map((pitch, note) => ({
    wave: 'triangle',
    pitch,
    delay: 0.2 + note * 0.06,
    length: 0.05,
    volume: 0.14,
  })),
  critic: [{ wave: 'noise', pitch: 1500, slideTo: 4000, delay: 0.2, length: 0.2, volume: 0.2, attack: 0.12 }],
};

/** Each order of a streak rings a semitone higher. */
export function streakChime(length: number): Sound {
  return [{ wave: 'sine', pitch: 880 * 2 ** (length / 12), delay: 0.3, length: 0.25, volume: 0.14 }];
}

export const SPARKLE: Sound = arpeggio([1760, 2349], 0.06, 0.12);
export const TICK: Sound = [{ wave: 'square', pitch: 1100, length: 0.04, volume: 0.08 }];

/** Louder with more on the griddle, and lower and harsher as the oldest nears burning. Both run from 0 to 1. */
export function sizzle(fullness: number, doneness: number): Sound {
  return [
    {
      wave: 'noise',
      pitch: lerp(7500, 2200, doneness),
      length: 0.1,
      volume: (0.025 + fullness * 0.04 + doneness * 0.04) * chance(0.5, 1.2),
    },
  ];
}

export const APPLAUSE: Sound = [
  ...arpeggio([587, 740, 880, 1175], 0.12, 0.24),
  ...range(30).map(
    (clap): Tone => ({
      wave: 'noise',
      pitch: scatter(clap, 1200, 2600),
      delay: scatter(clap + 40, 0.2, 1.7),
      length: 0.04,
      volume: 0.22,
    }),
  ),
];

export const SHUTTER: Sound = [
  ...range(12).map(
    (slat): Tone => ({ wave: 'noise', pitch: 1100 - slat * 50, delay: slat * 0.05, length: 0.04, volume: 0.3 }),
  ),
  ...arpeggio([440, 392, 294], 0.35, 0.2),
];
