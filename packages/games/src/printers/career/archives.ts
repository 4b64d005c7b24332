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
import { waves } from '../mechanics/waves.ts';
import { OVERTIME_2 } from '../overtime.ts';
import { defineShift, defineShifts, lasting, type Shifts, USUAL, waveOn } from './shifts.ts';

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
  firstPages: 3,
  morePages: 2,
  meetsFor: seconds(6),
  awayFor: seconds(2),
};

const FIGURES = {
  ...USUAL,
  dash: OVERTIME_2.dash,
  interns: { ...USUAL.interns, atFirst: 1, atMost: 2, oneMoreEvery: seconds(40) },
  shelves: USUAL_SHELVES,
};

/** Two walls of shelves, each with one gap. Which printer is near depends on where the gap is. */
const MORNING = defineShift([dash, shelves, interns, waves, breakdowns, repairs, queue, shift], {
  ...FIGURES,
  shift: lasting(100),
  // biome-ignore format: a floor plan
  floorPlan: [
    '1P..y22.22Y..P1',
    '....y.....Y....',
    '....y.@@..Y....',
    '3...Y.....Y...4',
    'P...Y..C..Y...P',
    '3...Y.....Y...4',
    '....Y..@@.y....',
    '....Y.....y....',
    '.P..Y.....y..P.',
  ],
  waves: { warnedFor: seconds(3), plans: [waveOn([0, 4]), waveOn([1, 3, 5]), waveOn([0, 2, 3, 5])] },
});

const AFTERNOON = defineShift(
  [droppedWrenches, dash, shelves, colleagues, mailCart, interns, nappers, waves, breakdowns, repairs, queue, shift],
  {
    ...FIGURES,
    shift: lasting(120),
    // biome-ignore format: a floor plan
    floorPlan: [
      '1mmm#.P..z..P.1',
      '.mmm#..........',
      '..............z',
      'P....XXXxx.....',
      '....@@....C....',
      'z...@@.........',
      '.....xxXXX....P',
      'C..............',
      '..z..P..z...z..',
    ],
    nappers: USUAL_NAPPERS,
    cart: { ...OVERTIME_2.cart, firstAt: seconds(30) },
    waves: { warnedFor: seconds(3), plans: [waveOn([0, 4]), waveOn([1, 3, 2])] },
  },
  [nappers],
);

export const ARCHIVES: Shifts = defineShifts('archives', {
  morning: [MORNING],
  afternoon: [AFTERNOON],
  crunch: [AFTERNOON],
});
