// The Post Room: fetch and fix, then conveyors, then the hatch.
import { seconds } from '@out-of-order/engine';
import { tilesPerSecond } from '../floor.ts';
import { breakdowns } from '../mechanics/breakdowns.ts';
import { conveyors } from '../mechanics/conveyors.ts';
import { hatch } from '../mechanics/hatch.ts';
import { interns } from '../mechanics/interns.ts';
import { queue } from '../mechanics/queue.ts';
import { repairs } from '../mechanics/repairs.ts';
import { shift } from '../mechanics/shift.ts';
import { waves } from '../mechanics/waves.ts';
import { defineShift, defineShifts, lasting, type Shifts, trayOf, USUAL, waveOn } from './shifts.ts';

export {
  BELT_SYMBOLS,
  BELT_WAYS,
  CHUTE_SYMBOL,
  type ConveyorFigures,
  type ConveyorPiece,
  conveyors,
  isAboutToTurn,
  NO_BELT,
  oppositeOf,
  wayAt,
} from '../mechanics/conveyors.ts';
export { axisOfHatch, hatch } from '../mechanics/hatch.ts';

const BELT_SPEED = tilesPerSecond(4);
const WARNED_FOR = seconds(3);

/** A first day: which way round the table, and which of two cabinets? It opens slowly, while the coach talks. */
const MORNING = defineShift([waves, breakdowns, repairs, queue, shift], {
  ...USUAL,
  shift: lasting(90),
  // biome-ignore format: a floor plan
  floorPlan: [
    '2.P.111.P.74',
    '............',
    'C...........',
    '....333.@..P',
    '..@.333.....',
    'P....@..@..2',
    '.........',
    '25.P....C',
  ],
  breakdowns: {
    ...USUAL.breakdowns,
    sputterFor: seconds(2.5),
    shortestGap: seconds(3.4),
    extraGap: seconds(0.9),
    halfEasedAt: seconds(20),
    jitterPercent: 50,
  },
  queue: trayOf(240),
  waves: {
    warnedFor: WARNED_FOR,
    plans: [
      waveOn([0, 1, 2], { calm: 27, rush: 3, lull: 3 }),
      waveOn([1, 2, 3, 4], { calm: 12, rush: 4, lull: 3 }),
      waveOn([0, 1, 2, 3, 4], { calm: 14, rush: 5, lull: 3 }),
    ],
  },
});

/** A carousel brings the wrenches round: ride the long way with it, or walk the short way against it? */
const AFTERNOON = defineShift(
  [conveyors, interns, waves, breakdowns, repairs, queue, shift],
  {
    ...USUAL,
    shift: lasting(110),
    // biome-ignore format: a floor plan
    floorPlan: [
      '2P.111.P.111.P4',
      '......@........',
      '..>>>>>>>>>>v..',
      '1.^.@.@.@...v.P',
      '1.^W###33##.v..',
      '..^<<<<<<<<<<..',
      'P..............',
      '.....     .....',
      'C.5.2     6.P.2',
    ],
    conveyors: { speed: BELT_SPEED, chutes: { every: seconds(2), most: 4 } },
    interns: { ...USUAL.interns, atFirst: 1, atMost: 3, oneMoreEvery: seconds(30) },
    breakdowns: {
      ...USUAL.breakdowns,
      sputterFor: seconds(2),
      shortestGap: seconds(2.9),
      extraGap: seconds(2),
      halfEasedAt: seconds(15),
    },
    queue: trayOf(340),
    waves: {
      warnedFor: WARNED_FOR,
      plans: [
        waveOn([0, 1, 2], { calm: 16, rush: 3, lull: 3 }),
        waveOn([2, 3, 5], { calm: 12, rush: 3, lull: 3 }),
        waveOn([0, 3, 4, 5], { calm: 12, rush: 4, lull: 3 }),
        waveOn([0, 1, 2, 3, 4, 5], { calm: 22, rush: 6, lull: 4 }),
      ],
    },
  },
  [conveyors],
);

/** Dispatch has no cabinet, and lives on its hatch. When the belts turn round the hatch runs dry: stay, or go? */
const CRUNCH = defineShift(
  [conveyors, hatch, interns, waves, breakdowns, repairs, queue, shift],
  {
    ...USUAL,
    shift: lasting(120),
    // biome-ignore format: a floor plan
    floorPlan: [
      '2.P.111P.#7.P.4',
      '.......@.#.....',
      '..>>>>>>>H.@...',
      'P.^......#....P',
      '..^.@.33.#.....',
      '1.^...@..#..6..',
      '1.^...v<<<<....',
      '..^...v.......P',
      '..^...v.',
      '..W.....',
      'C...5..2',
    ],
    conveyors: {
      speed: BELT_SPEED,
      chutes: { every: seconds(1.25), most: 4 },
      reverses: { after: seconds(22), lasts: seconds(7), warnedFor: WARNED_FOR },
    },
    interns: { ...USUAL.interns, atFirst: 1, atMost: 3, oneMoreEvery: seconds(35) },
    breakdowns: {
      ...USUAL.breakdowns,
      sputterFor: seconds(2),
      shortestGap: seconds(3.9),
      extraGap: seconds(1),
      halfEasedAt: seconds(15),
    },
    queue: trayOf(400),
    waves: {
      warnedFor: WARNED_FOR,
      plans: [
        waveOn([2, 4, 5], { calm: 8, rush: 3, lull: 3 }),
        waveOn([0, 1, 3], { calm: 6, rush: 3, lull: 3 }),
        waveOn([2, 4, 5], { calm: 9, rush: 3, lull: 3 }),
        waveOn([0, 1, 3], { calm: 9, rush: 3, lull: 3 }),
        waveOn([2, 4, 5], { calm: 6, rush: 3, lull: 3 }),
        waveOn([0, 1, 2, 3, 4, 5], { calm: 16, rush: 6, lull: 4 }),
      ],
    },
  },
  // The belts cannot be done without, since it is they that feed the hatch.
  [hatch],
);

export const POST_ROOM: Shifts = defineShifts('post-room', {
  morning: [MORNING],
  afternoon: [AFTERNOON],
  crunch: [CRUNCH],
});
