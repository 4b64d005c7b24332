// The Archives: shelves that roll on rails, and interns who nap between them.
import { seconds } from '@out-of-order/engine';
import { tiles } from '../floor.ts';
import { breakdowns } from '../mechanics/breakdowns.ts';
import { colleagues } from '../mechanics/colleagues.ts';
import { dash } from '../mechanics/dash.ts';
import { droppedWrenches } from '../mechanics/dropped-wrenches.ts';
import { interns } from '../mechanics/interns.ts';
import { mailCart } from '../mechanics/mail-cart.ts';
import { type NapperFigures, nappers } from '../mechanics/nappers.ts';
import { queue } from '../mechanics/queue.ts';
import { repairs } from '../mechanics/repairs.ts';
import { type ShelfFigures, shelves } from '../mechanics/shelves.ts';
import { shift } from '../mechanics/shift.ts';
import { turnstiles } from '../mechanics/turnstiles.ts';
import { waves } from '../mechanics/waves.ts';
import { OVERTIME_2 } from '../overtime.ts';
import { defineShift, defineShifts, lasting, type Shifts, trayOf, USUAL, waveOn } from './shifts.ts';

export * from '../mechanics/nappers.ts';
export * from '../mechanics/shelves.ts';

export const USUAL_SHELVES: ShelfFigures['shelves'] = {
  firstAt: seconds(7),
  every: seconds(9),
  warnedFor: seconds(2.5),
  stepsPerTile: 14,
};

export const USUAL_NAPPERS: NapperFigures['nappers'] = {
  wakesWithin: tiles(1.15),
  stridesApart: 10,
  firstPages: 2,
  morePages: 3,
  meetsFor: seconds(8),
  awayFor: seconds(2),
};

const FIGURES = {
  ...USUAL,
  dash: OVERTIME_2.dash,
  interns: { ...USUAL.interns, atFirst: 1, atMost: 2, oneMoreEvery: seconds(40) },
  shelves: USUAL_SHELVES,
};

const WARNED_FOR = seconds(3);

/** One wing is a step from the wrenches, and the other a long way round, until the bell. Go round, or wait for it? */
const MORNING = defineShift([dash, shelves, interns, waves, breakdowns, repairs, queue, shift], {
  ...FIGURES,
  shift: lasting(100),
  // biome-ignore format: a floor plan
  floorPlan: [
    '11P.y1.C.2Y.P.2',
    '....y.....Y....',
    '....y.@@..Y....',
    'P...Y.....Y...P',
    '....Y.@@..Y....',
    '2...Y.....Y...6',
    '....Y..P..y....',
    '5...Y.....y....',
    ' P..Y.....y..P ',
    '     7...8     ',
  ],
  breakdowns: { ...USUAL.breakdowns, shortestGap: seconds(4.2) },
  queue: trayOf(330),
  waves: {
    warnedFor: WARNED_FOR,
    // The first three each strike one wing, just as the shelves turn its gap away from the wrenches.
    plans: [
      waveOn([0, 2], { calm: 21, rush: 3, lull: 3 }),
      waveOn([1, 3, 6], { calm: 18, rush: 4, lull: 3 }),
      waveOn([0, 2, 5], { calm: 16, rush: 4, lull: 3 }),
      waveOn([0, 1, 2, 3, 4, 5, 6], { calm: 2, rush: 8, lull: 4 }),
    ],
  },
});

const WITH_NAPPERS = [droppedWrenches, dash, shelves, colleagues, mailCart, interns, nappers] as const;

/** A loop round a den, which the shelves open on one side or the other. Is there time for one more intern? */
const AFTERNOON = defineShift(
  [...WITH_NAPPERS, waves, breakdowns, repairs, queue, shift],
  {
    ...FIGURES,
    shift: lasting(120),
    // biome-ignore format: a floor plan
    floorPlan: [
      '     11P.z629992',
      '     .......mmm.',
      '14P.........mmm.',
      'z.....xxxXXX....',
      '.....#z.z#......',
      'C.@@.#...#..C..P',
      '..@@.#...#......',
      '5..xxxXXX.......',
      '...............z',
      '3P.........P....',
      '   7.z..8       ',
    ],
    nappers: USUAL_NAPPERS,
    cart: { ...OVERTIME_2.cart, firstAt: seconds(35), markedFor: seconds(1.75) },
    breakdowns: { ...USUAL.breakdowns, firstAt: seconds(4), shortestGap: seconds(5) },
    queue: trayOf(130),
    waves: {
      warnedFor: WARNED_FOR,
      plans: [
        waveOn([1, 3], { calm: 18, lull: 5 }),
        waveOn([0, 2, 4], { calm: 6, lull: 7 }),
        waveOn([0, 1, 3, 4], { calm: 5, rush: 5, lull: 8 }),
        waveOn([0, 2, 3, 4], { calm: 5, rush: 5, lull: 9 }),
        waveOn([0, 1, 2, 3, 4], { calm: 5, rush: 6, lull: 7 }),
      ],
    },
  },
  [nappers],
);

/** While the shelves bar the middle, the only way east is through the meeting, which takes a line however short. */
const CRUNCH = defineShift(
  [turnstiles, ...WITH_NAPPERS, waves, breakdowns, repairs, queue, shift],
  {
    ...FIGURES,
    shift: lasting(135),
    // biome-ignore format: a floor plan
    floorPlan: [
      '11P.z2999463.P..',
      '.....#mmm#.....z',
      'C....}mmm}......',
      '..@@.#####......',
      '5.@@..Y#xxxxXXXX',
      'z.....Y#........',
      '......y.........',
      '......y....C...P',
      'P......#.......z',
      '  .....{......  ',
      '  7z.P.#..z.P8  ',
    ],
    nappers: USUAL_NAPPERS,
    cart: { ...OVERTIME_2.cart, firstAt: seconds(20), markedFor: seconds(1.5), shortestLane: tiles(6) },
    breakdowns: { ...USUAL.breakdowns, firstAt: seconds(3), shortestGap: seconds(5.2) },
    queue: trayOf(200),
    waves: {
      warnedFor: WARNED_FOR,
      plans: [
        waveOn([1, 2], { calm: 14, lull: 7 }),
        waveOn([0, 3, 5], { calm: 9, rush: 5, lull: 6 }),
        waveOn([1, 2, 4], { calm: 9, lull: 6 }),
        waveOn([0, 2, 4, 5], { calm: 11, rush: 6, lull: 7 }),
        waveOn([0, 1, 2, 3, 4, 5], { calm: 5, rush: 9, lull: 7 }),
      ],
    },
  },
  [nappers],
);

export const ARCHIVES: Shifts = defineShifts('archives', {
  morning: [MORNING],
  afternoon: [AFTERNOON],
  crunch: [CRUNCH],
});
