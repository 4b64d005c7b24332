import { breakdowns } from '../mechanics/breakdowns.ts';
import { queue } from '../mechanics/queue.ts';
import { repairs } from '../mechanics/repairs.ts';
import { shift } from '../mechanics/shift.ts';
import { waves } from '../mechanics/waves.ts';
import { defineShift, defineShifts, lasting, type Shifts, USUAL, waveOn } from './shifts.ts';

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

export const POST_ROOM: Shifts = defineShifts('post-room', { morning: [DRAFT], afternoon: [DRAFT], crunch: [DRAFT] });
