// The Studio: a fault needs one of three items, and a printer that is left broken spills its ink.
import { STEPS_PER_SECOND, seconds } from '@out-of-order/engine';
import { tiles, tilesPerSecond } from '../floor.ts';
import { breakdowns } from '../mechanics/breakdowns.ts';
import { coffee } from '../mechanics/coffee.ts';
import { dash } from '../mechanics/dash.ts';
import { interns } from '../mechanics/interns.ts';
import { queue } from '../mechanics/queue.ts';
import { repairs } from '../mechanics/repairs.ts';
import { shift } from '../mechanics/shift.ts';
import { type SpillFigures, spills } from '../mechanics/spills.ts';
import { supplies } from '../mechanics/supplies.ts';
import { waves } from '../mechanics/waves.ts';
import { OVERTIME_2 } from '../overtime.ts';
import { defineShift, defineShifts, lasting, type Shifts, USUAL, waveOn } from './shifts.ts';

export * from '../mechanics/spills.ts';
export * from '../mechanics/supplies.ts';

export const USUAL_SPILLS: SpillFigures['spills'] = {
  widestRadius: tiles(2.4),
  spreadingSpeed: tilesPerSecond(0.45),
  dryingSpeed: tilesPerSecond(1),
  wadingPercent: 50,
};

const ONE_OF_EACH = ['wrench', 'toner', 'paper'] as const;
const WARNED_FOR = seconds(3);

/** Nobody can fetch an item before they know the need, so a printer sputters for longer here. */
function breakdownsEvery(gap: number): typeof USUAL.breakdowns {
  return { ...USUAL.breakdowns, sputterFor: seconds(2.5), shortestGap: seconds(gap) };
}

function queueOf(pages: number): typeof USUAL.queue {
  return { ...USUAL.queue, capacity: pages * STEPS_PER_SECOND };
}

/** A painter's palette, with all three items in the middle. Which one is it, and which way round the table? */
const MORNING = defineShift([dash, interns, waves, breakdowns, repairs, supplies, queue, shift], {
  ...USUAL,
  shift: lasting(90),
  // biome-ignore format: a floor plan
  floorPlan: [
    '   *P.111.P.*',
    '   ..........',
    '*P...........',
    '.....T555R..P',
    '2............',
    '2.....@@.....',
    '......@@....6',
    'P......C.... ',
    '1...P......  ',
  ],
  dash: OVERTIME_2.dash,
  interns: { ...USUAL.interns, atFirst: 0, atMost: 2, oneMoreEvery: seconds(30) },
  breakdowns: breakdownsEvery(5.5),
  queue: queueOf(110),
  supplies: { rounds: [['toner'], ['paper'], ['wrench'], ['toner', 'paper'], ONE_OF_EACH] as const },
  waves: {
    warnedFor: WARNED_FOR,
    plans: [
      waveOn([0, 1], { calm: 15, rush: 3, lull: 5 }),
      waveOn([2, 4, 5], { calm: 6, lull: 7 }),
      waveOn([0, 1, 3], { calm: 4, lull: 6 }),
      waveOn([0, 1, 2, 3, 4, 5], { calm: 5, rush: 7, lull: 20 }),
    ],
  },
});

/** Two bays and a ball pit. The items are in three far corners, and ink closes the ways between them. Which first? */
const AFTERNOON = defineShift([coffee, spills, dash, interns, waves, breakdowns, repairs, supplies, queue, shift], {
  ...USUAL,
  shift: lasting(120),
  // biome-ignore format: a floor plan
  floorPlan: [
    '    *.T.111.P*',
    '    ..........',
    '    ..........',
    '*22.....33....',
    '.....P......P.',
    'K......@@.....',
    '.......@@.....',
    'P.....444....C',
    '......444.....',
    '2.....444.P.. ',
    '2............ ',
    '1..P.R.....   ',
  ],
  dash: OVERTIME_2.dash,
  coffee: { ...OVERTIME_2.coffee, firstAt: seconds(20), brewsFor: seconds(18) },
  spills: USUAL_SPILLS,
  interns: { ...USUAL.interns, atFirst: 1, atMost: 3, oneMoreEvery: seconds(40) },
  breakdowns: breakdownsEvery(6.5),
  queue: queueOf(150),
  supplies: { rounds: [ONE_OF_EACH] },
  waves: {
    warnedFor: WARNED_FOR,
    plans: [
      waveOn([1, 4], { calm: 9, rush: 2, lull: 8 }),
      waveOn([0, 2], { calm: 7, rush: 2, lull: 8 }),
      waveOn([1, 3, 5], { calm: 4, lull: 10 }),
      waveOn([1, 2, 4], { calm: 7, lull: 10 }),
      waveOn([0, 1, 2, 3, 4, 5], { calm: 7, rush: 8, lull: 20 }),
    ],
  },
});

export const STUDIO: Shifts = defineShifts('studio', {
  morning: [MORNING],
  afternoon: [AFTERNOON],
  crunch: [AFTERNOON],
});
