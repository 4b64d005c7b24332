// The Studio: a fault needs one of three items, and a printer that is left broken spills its ink.
import { seconds } from '@out-of-order/engine';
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
  widestRadius: tiles(2.5),
  spreadingSpeed: tilesPerSecond(0.45),
  dryingSpeed: tilesPerSecond(1),
  wadingPercent: 50,
};

const ONE_OF_EACH = ['wrench', 'toner', 'paper'] as const;

/** A painter's palette, with all three items round one table. Which side of it do you need? */
const MORNING = defineShift([dash, interns, waves, breakdowns, repairs, supplies, queue, shift], {
  ...USUAL,
  shift: lasting(90),
  // biome-ignore format: a floor plan
  floorPlan: [
    '  6.P.111.P.6',
    '  ...........',
    '6............',
    'P....555R...P',
    '.....555.....',
    '2....T..@....',
    '2.......@@C..',
    'P........@.. ',
    '7....P.....  ',
  ],
  dash: OVERTIME_2.dash,
  interns: { ...USUAL.interns, atFirst: 0, atMost: 2, oneMoreEvery: seconds(30) },
  supplies: { rounds: [['toner'], ['paper'], ['wrench'], ONE_OF_EACH] as const },
  waves: { warnedFor: seconds(3), plans: [waveOn([0, 1], { calm: 16 }), waveOn([2, 4, 5])] },
});

const AFTERNOON = defineShift([coffee, spills, dash, interns, waves, breakdowns, repairs, supplies, queue, shift], {
  ...USUAL,
  shift: lasting(120),
  // biome-ignore format: a floor plan
  floorPlan: [
    '    6.T.111.P.6',
    '    K..........',
    '    ...........',
    '6.P.....P.....P',
    '...............',
    '2....@@.444....',
    '2....@@.444...C',
    '........444....',
    'P............. ',
    '7...R....P...  ',
  ],
  dash: OVERTIME_2.dash,
  coffee: OVERTIME_2.coffee,
  spills: USUAL_SPILLS,
  interns: { ...USUAL.interns, atFirst: 1, atMost: 3, oneMoreEvery: seconds(35) },
  supplies: { rounds: [ONE_OF_EACH] },
  waves: { warnedFor: seconds(3), plans: [waveOn([0, 1]), waveOn([2, 4, 5])] },
});

export const STUDIO: Shifts = defineShifts('studio', {
  morning: [MORNING],
  afternoon: [AFTERNOON],
  crunch: [AFTERNOON],
});
