// The Studio: a fault needs one of three items, and a printer that is left broken spills its ink.
import { seconds } from '@out-of-order/engine';
import { tiles, tilesPerSecond } from '../floor.ts';
import { breakdowns } from '../mechanics/breakdowns.ts';
import { coffee } from '../mechanics/coffee.ts';
import { BELT_SYMBOLS, conveyors } from '../mechanics/conveyors.ts';
import { dash } from '../mechanics/dash.ts';
import { interns } from '../mechanics/interns.ts';
import { queue } from '../mechanics/queue.ts';
import { repairs } from '../mechanics/repairs.ts';
import { secondThoughts } from '../mechanics/second-thoughts.ts';
import { shift } from '../mechanics/shift.ts';
import { type SpillFigures, spills } from '../mechanics/spills.ts';
import { supplies } from '../mechanics/supplies.ts';
import { waves } from '../mechanics/waves.ts';
import { OVERTIME_2 } from '../overtime.ts';
import { defineShift, defineShifts, lasting, type Shifts, trayOf, USUAL, waveOn } from './shifts.ts';

export * from '../mechanics/second-thoughts.ts';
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
  return { ...USUAL.breakdowns, sputterFor: seconds(2), shortestGap: seconds(gap), jitterPercent: 8 };
}

/** Toner and paper face each other across a colour wheel, and soon begin to trade places. Run for it, or wait for it? */
const MORNING = defineShift([dash, interns, waves, breakdowns, repairs, supplies, secondThoughts, queue, shift], {
  ...USUAL,
  shift: lasting(100),
  // biome-ignore format: a floor plan
  floorPlan: [
    '*.P..22.P.111*',
    '..............',
    '.....@..@....P',
    'P.....555.....',
    '...T......R...',
    '.....@..@.....',
    '.............',
    '..P...C.....P',
    '..........P..',
    '1....66..7',
  ],
  dash: OVERTIME_2.dash,
  interns: { ...USUAL.interns, atFirst: 0, atMost: 2, oneMoreEvery: seconds(30) },
  breakdowns: breakdownsEvery(3.8),
  queue: trayOf(300),
  supplies: { rounds: [['toner'], ['paper'], ['wrench'], ['toner', 'paper', 'toner', 'paper', 'wrench']] as const },
  secondThoughts: { firstAt: seconds(28), every: seconds(11), warnedFor: WARNED_FOR },
  waves: {
    warnedFor: WARNED_FOR,
    plans: [
      waveOn([0, 1], { calm: 13, rush: 3, lull: 3 }),
      waveOn([2, 3, 5], { calm: 10, rush: 4, lull: 3 }),
      waveOn([0, 2, 4, 6], { calm: 9, rush: 5, lull: 4 }),
      waveOn([0, 1, 2, 3, 4, 5, 6], { calm: 12, rush: 11, lull: 4 }),
    ],
  },
});

/** Two bays and a ball pit. The items are in three far corners, and ink closes the ways between them. Which first? */
const AFTERNOON = defineShift([coffee, spills, dash, interns, waves, breakdowns, repairs, supplies, queue, shift], {
  ...USUAL,
  shift: lasting(120),
  // biome-ignore format: a floor plan
  floorPlan: [
    '     7.T.111..P*',
    '     ...........',
    '     ...........',
    '     ....33.....',
    '*22.K.P......P..',
    '..........@@....',
    '..........@@...C',
    'P.....444......',
    '......444......',
    '2..P..444......',
    '2..........P..',
    '1....R.....',
  ],
  dash: OVERTIME_2.dash,
  coffee: { ...OVERTIME_2.coffee, firstAt: seconds(20), brewsFor: seconds(18) },
  spills: USUAL_SPILLS,
  interns: { ...USUAL.interns, atFirst: 0, atMost: 2, oneMoreEvery: seconds(35) },
  breakdowns: breakdownsEvery(4.7),
  queue: trayOf(330),
  supplies: { rounds: [ONE_OF_EACH] },
  waves: {
    warnedFor: WARNED_FOR,
    plans: [
      waveOn([1, 4], { calm: 6.5, rush: 2, lull: 4.5 }),
      waveOn([0, 3], { calm: 6.5, rush: 4, lull: 4.5 }),
      waveOn([2, 4, 5], { calm: 6.5, rush: 6, lull: 4 }),
      waveOn([1, 3, 5], { calm: 6.5, rush: 6, lull: 4 }),
      waveOn([0, 1, 2, 3, 4, 5], { calm: 16.5, rush: 14, lull: 2 }),
    ],
  },
});

/**
 * Toner and paper are in opposite wings, and each wing asks for the other's. Only two belts join them, and they run dry
 * over the widest spills yet. What do you take across, and do you get off at the island for a wrench?
 */
const CRUNCH = defineShift(
  [conveyors, coffee, spills, dash, interns, waves, breakdowns, repairs, supplies, queue, shift],
  {
    ...USUAL,
    shift: lasting(125),
    // biome-ignore format: a floor plan
    floorPlan: [
    '           7.R.P*',
    '           ......',
    '           ......',
    '*.P..111122K.....',
    '..>>>>>>>>>>>...P',
    'T....#.@@..#.....',
    '.....#.@@..#.....',
    '.P...#P..C.#...P.',
    '...<<<<<<<<<<<...',
    '.....',
    '...P.',
    '6....',
  ],
    dash: OVERTIME_2.dash,
    coffee: { ...OVERTIME_2.coffee, brewsFor: seconds(18) },
    conveyors: { speed: tilesPerSecond(3.5) },
    spills: { ...USUAL_SPILLS, widestRadius: tiles(3), runsUnder: BELT_SYMBOLS },
    interns: { ...USUAL.interns, atFirst: 1, atMost: 1 },
    breakdowns: breakdownsEvery(5),
    queue: trayOf(420),
    // Each wave has a round to itself, and the two faults before it have another.
    supplies: {
      rounds: [
        ['toner', 'paper'],
        ['toner', 'toner'],
        ['wrench', 'paper'],
        ['paper', 'paper'],
        ['wrench', 'toner'],
        ONE_OF_EACH,
        ['toner', 'toner', 'paper', 'paper', 'wrench'],
      ] as const,
    },
    waves: {
      warnedFor: WARNED_FOR,
      plans: [
        waveOn([2, 5], { calm: 6, rush: 4, lull: 4 }),
        waveOn([1, 3], { calm: 6, rush: 4, lull: 4 }),
        waveOn([0, 4, 6], { calm: 6, rush: 6, lull: 4 }),
        waveOn([1, 2, 4, 5], { calm: 6, rush: 10, lull: 4 }),
        waveOn([0, 1, 2, 3, 4, 5, 6], { calm: 11, rush: 17, lull: 2 }),
      ],
    },
  },
);

export const STUDIO: Shifts = defineShifts('studio', {
  morning: [MORNING],
  afternoon: [AFTERNOON],
  crunch: [CRUNCH],
});
