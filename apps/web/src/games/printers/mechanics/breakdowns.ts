import { breakdowns } from '@out-of-order/games/printers';
import type { Sound, Tone } from '../../../stage/sound/speaker.ts';
import { defineView } from './view.ts';

// A motor that catches and coughs.
const SPUTTER: Sound = [0, 0.09, 0.22, 0.29, 0.46, 0.55].flatMap((delay, cough): Tone[] => [
  { wave: 'sawtooth', pitch: 150 + cough * 14, slideTo: 85, delay, length: 0.07, volume: 0.23 },
  { wave: 'noise', pitch: 2600, delay, length: 0.04, volume: 0.23 },
]);
// A bang, then the two-note complaint of a jammed printer.
const BREAKDOWN: Sound = [
  { wave: 'noise', pitch: 900, slideTo: 120, length: 0.45, volume: 0.7 },
  { wave: 'sine', pitch: 130, slideTo: 42, length: 0.3, volume: 0.6 },
  { wave: 'square', pitch: 622, delay: 0.16, length: 0.16, volume: 0.1 },
  { wave: 'square', pitch: 440, delay: 0.32, length: 0.26, volume: 0.1 },
];

export const breakdownsView = defineView(breakdowns, {
  createActor: (_shown, { printers }) => ({
    on: {
      'printer-sputtered': (printer) => printers[printer]?.sputter(),
      'printer-broke': (printer) => printers[printer]?.blowUp(),
    },
  }),

  sounds: ({ printers }, play) => ({
    'printer-sputtered': (printer) => play(SPUTTER, printers[printer]),
    'printer-broke': (printer) => play(BREAKDOWN, printers[printer]),
  }),
});
