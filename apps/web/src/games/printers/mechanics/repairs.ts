import { repairs } from '@out-of-order/games/printers';
import type { Sound } from '../../../stage/sound/speaker.ts';
import { ICONS } from '../../../ui/widgets/icon.tsx';
import { looseWrench } from '../models/loose-wrench.ts';
import { words } from '../words.ts';
import { defineView } from './view.ts';

// The clashing partials of struck metal, then a chime going up.
const REPAIR: Sound = [
  { wave: 'noise', pitch: 4200, length: 0.05, volume: 0.4 },
  { wave: 'square', pitch: 310, slideTo: 240, length: 0.07, volume: 0.14 },
  { wave: 'triangle', pitch: 1130, length: 0.25, volume: 0.17 },
  { wave: 'sine', pitch: 2910, length: 0.18, volume: 0.11 },
  { wave: 'triangle', pitch: 784, delay: 0.11, length: 0.16, volume: 0.21 },
  { wave: 'triangle', pitch: 1047, delay: 0.19, length: 0.16, volume: 0.21 },
  { wave: 'triangle', pitch: 1568, delay: 0.27, length: 0.4, volume: 0.17 },
];
const CLINK: Sound = [
  { wave: 'sine', pitch: 190, slideTo: 110, length: 0.08, volume: 0.4 },
  { wave: 'noise', pitch: 3000, slideTo: 7000, delay: 0.02, length: 0.12, volume: 0.2 },
  { wave: 'triangle', pitch: 880, slideTo: 1320, delay: 0.04, length: 0.16, volume: 0.28 },
];

export const repairsView = defineView(repairs, {
  items: {
    wrench: {
      name: () => words.wrench,
      model: looseWrench,
      Picture: ICONS.wrench,
    },
  },

  createActor: (_shown, { heroes, printers, cabinets }) => ({
    on: {
      'printer-fixed'(printer, seat) {
        printers[printer]?.mend();
        heroes[seat]?.swingWrench();
      },
      'wrench-taken'(cabinet, seat) {
        cabinets[cabinet]?.open();
        heroes[seat]?.takeWrench();
      },
    },
  }),

  sounds: ({ printers, players }, play) => ({
    'printer-fixed': (printer) => play(REPAIR, printers[printer]),
    'wrench-taken': (_cabinet, seat) => play(CLINK, players[seat]),
  }),
});
