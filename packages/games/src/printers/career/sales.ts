// Sales: badge doors and turnstiles. A released version never changes.
import { seconds } from '@out-of-order/engine';
import { badgeDoors } from '../mechanics/badge-doors.ts';
import { breakdowns } from '../mechanics/breakdowns.ts';
import { interns } from '../mechanics/interns.ts';
import { queue } from '../mechanics/queue.ts';
import { repairs } from '../mechanics/repairs.ts';
import { shift } from '../mechanics/shift.ts';
import { turnstiles } from '../mechanics/turnstiles.ts';
import { waves } from '../mechanics/waves.ts';
import { defineShift, defineShifts, lasting, type Shifts, USUAL, waveOn } from './shifts.ts';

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

/** Two glass offices. One has a plate on each side. The other has none inside: be out in time, or walk round. */
const MORNING = defineShift([badgeDoors, ...EVERY_SHIFT], {
  ...USUAL,
  shift: lasting(100),
  // biome-ignore format: a floor plan
  floorPlan: [
    '1.P..#2..C..334',
    '.....#.........',
    'P...aAa.@@....P',
    '....aAa.@@.....',
    '######.....bb..',
    '5........##BB##',
    'P...DD...#.....',
    '....DD...#....P',
    '    ...........',
    '    *......P..6',
  ],
  badgeDoors: { lingers: seconds(2.5), warnedFor: seconds(1) },
  interns: { ...USUAL.interns, atFirst: 1, atMost: 3, oneMoreEvery: seconds(30) },
  waves: { warnedFor: 180, plans: [waveOn([0, 1]), waveOn([4, 5]), waveOn([0, 3, 4]), waveOn([0, 1, 2, 4, 5])] },
});

/** The sales funnel: turnstiles lead down it, and a door is the only quick way back up. */
const AFTERNOON = defineShift(
  [badgeDoors, turnstiles, ...EVERY_SHIFT],
  {
    ...USUAL,
    shift: lasting(120),
    // biome-ignore format: a floor plan
    floorPlan: [
      '1..P.#',
      '.....#2.P..#',
      'C....}.....#.P.4',
      '.....#.....}....',
      '..@@.#..C..#...P',
      '..@@.}.....A..a.',
      'P....#....3#....',
      '.....##BB###u###',
      '..............',
      '5.P.......b..P',
    ],
    badgeDoors: { lingers: seconds(2), warnedFor: seconds(1) },
    interns: { ...USUAL.interns, atFirst: 2, atMost: 4, oneMoreEvery: seconds(30) },
    waves: { warnedFor: 180, plans: [waveOn([0, 1, 2]), waveOn([2, 3, 6])] },
  },
  [badgeDoors],
);

export const SALES: Shifts = defineShifts('sales', { morning: [MORNING], afternoon: [AFTERNOON], crunch: [AFTERNOON] });
