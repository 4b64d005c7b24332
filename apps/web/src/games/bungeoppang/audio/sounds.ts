// The sounds that every stall has, and parts that several mechanics' sounds are made of.
import { arpeggio } from '../../../play/cues.ts';
import { chance, lerp, range, scatter } from '../../../stage/maths.ts';
import type { Sound, Tone } from '../../../stage/sound/speaker.ts';

export const NOPE: Sound = [{ wave: 'triangle', pitch: 220, slideTo: 180, length: 0.09, volume: 0.31 }];
export const rustle = (delay: number): Tone => ({
  wave: 'noise',
  pitch: 3600,
  slideTo: 2200,
  delay,
  length: 0.06,
  volume: 0.22,
});

export const TICK: Sound = [{ wave: 'square', pitch: 1100, length: 0.04, volume: 0.23 }];

/** Louder with more on the griddle, and lower and harsher as the oldest nears burning. Both run from 0 to 1. */
export function sizzle(fullness: number, doneness: number): Sound {
  return [
    {
      wave: 'noise',
      pitch: lerp(7500, 2200, doneness),
      length: 0.1,
      volume: (0.025 + fullness * 0.025 + doneness * 0.025) * chance(0.5, 1.2),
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
