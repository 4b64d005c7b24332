// The Boardroom: the best of the lower floors, and then the big copier.
import { seconds } from '@out-of-order/engine';
import { tiles, tilesPerSecond } from '../floor.ts';
import { bigCopier, type Phase } from '../mechanics/big-copier.ts';
import { breakdowns } from '../mechanics/breakdowns.ts';
import { coffee } from '../mechanics/coffee.ts';
import { copiedInterns } from '../mechanics/copied-interns.ts';
import { dash } from '../mechanics/dash.ts';
import { deniedStamp } from '../mechanics/denied-stamp.ts';
import { paperVolleys } from '../mechanics/paper-volleys.ts';
import { queue } from '../mechanics/queue.ts';
import { repairs } from '../mechanics/repairs.ts';
import { shift } from '../mechanics/shift.ts';
import { supplies } from '../mechanics/supplies.ts';
import { waves } from '../mechanics/waves.ts';
import { OVERTIME_2 } from '../overtime.ts';
import { defineShift, defineShifts, lasting, type Shifts, USUAL, waveOn } from './shifts.ts';

export {
  bigCopier,
  type Copier,
  type CopierEvents,
  drawerOf,
  type Fight,
  isBeaten,
  isWeakTo,
  needOf,
  phaseOf,
} from '../mechanics/big-copier.ts';
export { type Copy, copiedInterns } from '../mechanics/copied-interns.ts';
export { deniedStamp, litButtonOf } from '../mechanics/denied-stamp.ts';
export { type Dart, paperVolleys } from '../mechanics/paper-volleys.ts';

const DRAFT = defineShift([waves, breakdowns, repairs, queue, shift], {
  ...USUAL,
  shift: lasting(90),
  // biome-ignore format: a floor plan
  floorPlan: [
    '1.P.....P..2',
    '............',
    'C...@@#....P',
    '....@@#.....',
    'P.....#.....',
    '.........P..',
    '    .......C',
  ],
  waves: { warnedFor: 180, plans: [waveOn([0, 3]), waveOn([1, 2, 4])] },
});

const [VOLLEY, STAMP, COPIES] = ['paper-volleys', 'denied-stamp', 'copied-interns'] as const;

/** Dodge it until it jams, trick it into stamping its own button, and feed it its own copies. */
const CRUNCH = defineShift(
  [coffee, dash, bigCopier, paperVolleys, deniedStamp, copiedInterns, breakdowns, repairs, supplies, queue, shift],
  {
    ...USUAL,
    shift: lasting(150),
    // biome-ignore format: a floor plan
    floorPlan: [
      '111..P...T...  ',
      '111..........K ',
      '111.......M...P',
      'GGg............',
      'GGG....@@..2...',
      'GGG........2..C',
      'GGG....@@..2...',
      'GGg............',
      '113.......M...P',
      '113..........* ',
      '113..P...R...  ',
    ],
    dash: OVERTIME_2.dash,
    coffee: OVERTIME_2.coffee,
    breakdowns: { ...USUAL.breakdowns, firstAt: seconds(2), shortestGap: seconds(12) },
    supplies: { rounds: [['wrench']] as const },
    copier: {
      phases: [
        { needs: ['wrench', 'wrench', 'wrench'], moves: [VOLLEY, VOLLEY, 'jam'], movesEvery: seconds(2.2), shakes: 0 },
        {
          needs: ['toner', 'paper', 'toner'],
          moves: [STAMP, STAMP, VOLLEY],
          movesEvery: seconds(2),
          weakness: STAMP,
          shakes: 2,
        },
        {
          needs: ['wrench', 'wrench', 'wrench'],
          moves: [COPIES, VOLLEY, STAMP],
          movesEvery: seconds(1.8),
          weakness: COPIES,
          shakes: 2,
        },
      ] satisfies Phase[],
      roarsFor: seconds(2.5),
      opensFor: seconds(12),
      reelsFor: seconds(1.2),
      meltsFor: seconds(5),
      stunsFor: seconds(0.6),
      pagesPerHit: 10,
      hoard: 1000,
      pagesPerSecondLeft: 15,
    },
    volleys: { markedFor: seconds(1.1), speed: tilesPerSecond(13), flanks: [1, 1, 2], spreadPercent: 45 },
    stamp: { markedFor: seconds(1.1), halfWidth: tiles(1.3), lead: tiles(3), buttonRadius: tiles(0.7) },
    copies: {
      atMost: 4,
      markedFor: seconds(1.2),
      clearance: tiles(3),
      wakesWithin: tiles(2),
      stirsFor: seconds(0.7),
      speed: tilesPerSecond(3.8),
      fading: tilesPerSecond(0.25),
      feederRadius: tiles(2.2),
      chokesOn: 3,
    },
  },
);

export const BOARDROOM: Shifts = defineShifts('boardroom', { morning: [DRAFT], afternoon: [DRAFT], crunch: [CRUNCH] });
