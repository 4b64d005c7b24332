// Sales: badge doors and turnstiles. A released version never changes.
import { seconds } from '@out-of-order/engine';
import { tilesPerSecond } from '../floor.ts';
import { badgeDoors } from '../mechanics/badge-doors.ts';
import { breakdowns } from '../mechanics/breakdowns.ts';
import { conveyors } from '../mechanics/conveyors.ts';
import { dash } from '../mechanics/dash.ts';
import { interns } from '../mechanics/interns.ts';
import { type QueueFigures, queue } from '../mechanics/queue.ts';
import { repairs } from '../mechanics/repairs.ts';
import { shift } from '../mechanics/shift.ts';
import { turnstiles } from '../mechanics/turnstiles.ts';
import { waves } from '../mechanics/waves.ts';
import { OVERTIME_2 } from '../overtime.ts';
import { defineShift, defineShifts, lasting, type Shifts, trayOf, USUAL, waveOn } from './shifts.ts';

export {
  type BadgeDoor,
  type BadgeDoorEvents,
  type BadgeDoorFigures,
  type BadgeDoorPiece,
  badgeDoors,
  isDoorHeld,
} from '../mechanics/badge-doors.ts';
export { type Turnstile, type TurnstileEvents, type TurnstilePiece, turnstiles } from '../mechanics/turnstiles.ts';

const EVERY_SHIFT = [interns, waves, breakdowns, repairs, queue, shift];

const WARNED_FOR = seconds(3);

/** It empties in a few seconds once every printer works. */
function quickTrayOf(pages: number): QueueFigures['queue'] {
  return { ...trayOf(pages), drain: 6 };
}

/** Two glass offices. One has a plate on each side. The other has none inside: be out in time, or walk round. */
const MORNING = defineShift([badgeDoors, ...EVERY_SHIFT], {
  ...USUAL,
  shift: lasting(100),
  // biome-ignore format: a floor plan
  floorPlan: [
    '1.P.5#2.C.33.P.',
    '.....#.........',
    'P...aAa.@@.bb..',
    '....aAa.@@.....',
    '######........6',
    '4........##BB##',
    '....DD...#.....',
    'P...DD...#.....',
    '    ..........P',
    '    C......P.88',
  ],
  badgeDoors: { lingers: seconds(2.5), warnedFor: seconds(1) },
  interns: { ...USUAL.interns, atFirst: 1, atMost: 3, oneMoreEvery: seconds(30) },
  breakdowns: { ...USUAL.breakdowns, shortestGap: seconds(3.5) },
  queue: quickTrayOf(300),
  waves: {
    warnedFor: WARNED_FOR,
    plans: [
      waveOn([0, 2], { calm: 7, rush: 3, lull: 4 }),
      waveOn([4, 5], { calm: 7, rush: 3, lull: 4 }),
      waveOn([0, 3, 4], { calm: 7, rush: 4, lull: 7 }),
      waveOn([1, 2, 4, 5], { calm: 7, rush: 5, lull: 8 }),
      waveOn([0, 1, 2, 4, 5], { calm: 3, rush: 5, lull: 12 }),
    ],
  },
});

/** The sales funnel: turnstiles lead down it, and a door is the only quick way back up. */
const AFTERNOON = defineShift(
  [badgeDoors, turnstiles, ...EVERY_SHIFT],
  {
    ...USUAL,
    shift: lasting(120),
    // biome-ignore format: a floor plan
    floorPlan: [
      '4.P.2#',
      '.....#33..C9',
      'C....}.....#..P.1',
      '.....#.....}.....',
      '7.@@.#.....#.....',
      '..@@.}.....A..a.P',
      'P....#.....A.....',
      '.....#....P####u#',
      '.....##BB###.....',
      'DD...............',
      'DD...88....b..P',
    ],
    badgeDoors: { lingers: seconds(2.5), warnedFor: seconds(1) },
    interns: { ...USUAL.interns, atFirst: 2, atMost: 4, oneMoreEvery: seconds(30) },
    breakdowns: { ...USUAL.breakdowns, shortestGap: seconds(5) },
    queue: quickTrayOf(425),
    waves: {
      warnedFor: WARNED_FOR,
      plans: [
        waveOn([0, 4], { calm: 4, rush: 3, lull: 3 }),
        waveOn([1, 2, 4], { calm: 7, rush: 4, lull: 5 }),
        waveOn([1, 2, 5], { calm: 7, rush: 4, lull: 7 }),
        waveOn([1, 2, 3, 5], { calm: 7, rush: 5, lull: 9 }),
        waveOn([1, 2, 4, 5], { calm: 3, rush: 5, lull: 9 }),
        waveOn([0, 1, 2, 3, 4, 5], { calm: 7, rush: 6, lull: 14 }),
      ],
    },
  },
  [badgeDoors],
);

/** A lap round a light well, with two doors that shut too soon for a walk: ride to one, and dash to the other. */
const CRUNCH = defineShift([dash, conveyors, badgeDoors, turnstiles, ...EVERY_SHIFT], {
  ...USUAL,
  shift: lasting(120),
  // biome-ignore format: a floor plan
  floorPlan: [
    '4.P..33..P.#1.P.7',
    '..e>>>>>>>.E.....',
    'C..........E....P',
    '..@@.......#.....',
    '..@@...    ####v#',
    '##n##b.       #v#',
    '....#..       ...',
    'P...B........b...',
    '....B........b..C',
    '5.P.#96.88.P...',
  ],
  dash: OVERTIME_2.dash,
  conveyors: { speed: tilesPerSecond(3.5) },
  badgeDoors: { lingers: seconds(1.45), warnedFor: seconds(0.7) },
  interns: { ...USUAL.interns, atFirst: 2, atMost: 4, oneMoreEvery: seconds(35) },
  breakdowns: { ...USUAL.breakdowns, shortestGap: seconds(4.5) },
  queue: quickTrayOf(400),
  waves: {
    warnedFor: WARNED_FOR,
    plans: [
      waveOn([2, 3], { calm: 4, rush: 3, lull: 4 }),
      waveOn([4, 5], { calm: 7, rush: 3, lull: 4 }),
      waveOn([2, 4, 6], { calm: 7, rush: 4, lull: 5 }),
      waveOn([1, 3, 5, 6], { calm: 7, rush: 5, lull: 8 }),
      waveOn([2, 3, 4, 5], { calm: 7, rush: 5, lull: 10 }),
      waveOn([0, 1, 2, 3, 4, 5, 6], { calm: 3, rush: 7, lull: 15 }),
    ],
  },
});

export const SALES: Shifts = defineShifts('sales', { morning: [MORNING], afternoon: [AFTERNOON], crunch: [CRUNCH] });
