// The Server Room's three shifts: one plug for two banks of printers, and then lift pads.
import { seconds } from '@out-of-order/engine';
import { tiles, tilesPerSecond } from '../floor.ts';
import { breakdowns } from '../mechanics/breakdowns.ts';
import { coffee } from '../mechanics/coffee.ts';
import { colleagues } from '../mechanics/colleagues.ts';
import { dash } from '../mechanics/dash.ts';
import { interns } from '../mechanics/interns.ts';
import { liftPads, type PadFigures } from '../mechanics/lift-pads.ts';
import { type PlugFigures, plug } from '../mechanics/plug.ts';
import { queue } from '../mechanics/queue.ts';
import { repairs } from '../mechanics/repairs.ts';
import { reportWriter } from '../mechanics/report-writer.ts';
import { shift } from '../mechanics/shift.ts';
import { spills } from '../mechanics/spills.ts';
import { type WavePlan, waves } from '../mechanics/waves.ts';
import { OVERTIME_2 } from '../overtime.ts';
import { defineShift, defineShifts, lasting, type Shifts, trayOf, USUAL } from './shifts.ts';

export * from '../mechanics/lift-pads.ts';
export * from '../mechanics/plug.ts';

export const USUAL_PADS: PadFigures['pads'] = { ridesFor: seconds(0.3) };

/** A bank that starts cold overheats after this many seconds, the last six of which are its warning. */
export function wiring(banks: PlugFigures['plug']['banks'], overheatsAfter: number): PlugFigures['plug'] {
  return {
    banks,
    leapsFor: seconds(0.8),
    hotAt: seconds(overheatsAfter - 6),
    overheatsAt: seconds(overheatsAfter),
    cooling: 2,
    failsEvery: seconds(1.5),
  };
}

/** A wave that names no printers. It strikes whichever are live, so moving the plug shares it between the banks. */
function surge(count: number, afterSeconds: number): WavePlan {
  return { calmFor: seconds(afterSeconds), rushFor: seconds(1.5 * count), breakdowns: count, lullFor: seconds(2) };
}

function breakingEvery(gapSeconds: number): typeof USUAL.breakdowns {
  return { ...USUAL.breakdowns, shortestGap: seconds(gapSeconds) };
}

const COMMON = { ...USUAL, dash: OVERTIME_2.dash };

/** When to move the plug. Its sockets are in a bay at the back, and the wrenches in one at the front. */
const MORNING = defineShift(
  [dash, interns, waves, plug, breakdowns, repairs, queue, shift],
  {
    ...COMMON,
    shift: lasting(100),
    // biome-ignore format: a floor plan
    floorPlan: [
      '   11..L..1    ',
      '   ..S...s.    ',
      'P.P.........P.P',
      '...............',
      '......@@.......',
      'P..3..@@...2..P',
      '...............',
      '2..P.......P..2',
      '     .....     ',
      '     4.C.6     ',
    ],
    plug: wiring(
      [
        [0, 1, 4, 6],
        [2, 3, 5, 7],
      ],
      20,
    ),
    breakdowns: breakingEvery(4.5),
    queue: trayOf(100),
    interns: { ...USUAL.interns, atFirst: 1, atMost: 2 },
    waves: { warnedFor: seconds(3), plans: [surge(2, 26), surge(3, 22), surge(5, 21)] },
  },
  [plug],
);

/** How to be in two aisles at once. Only one has wrenches, and the long walk between them passes the coffee. */
const AFTERNOON = defineShift(
  [dash, liftPads, coffee, colleagues, reportWriter, interns, waves, plug, breakdowns, repairs, queue, shift],
  {
    ...COMMON,
    shift: lasting(120),
    // biome-ignore format: a floor plan
    floorPlan: [
      '111.P.P.P.P.1..C',
      '................',
      '........@@......',
      '...3o...@@.....O',
      '1..        S',
      '1..      L',
      'K..    s',
      '....O..........o',
      '................',
      '................',
      '6.5..2P.P.P.P.24',
    ],
    plug: wiring(
      [
        [0, 1, 2, 3],
        [4, 5, 6, 7],
      ],
      18,
    ),
    pads: USUAL_PADS,
    coffee: OVERTIME_2.coffee,
    breakdowns: breakingEvery(4.9),
    queue: trayOf(150),
    writer: { ...OVERTIME_2.writer, firstAt: seconds(20) },
    interns: { ...USUAL.interns, atFirst: 1, atMost: 2 },
    waves: { warnedFor: seconds(3), plans: [surge(2, 22), surge(3, 18), surge(3, 18), surge(5, 16)] },
  },
  [plug, liftPads],
);

/** Which wing to come back to. The wrenches are on an island, and both banks have printers in both wings, which leak. */
const CRUNCH = defineShift(
  [spills, dash, liftPads, coffee, colleagues, reportWriter, interns, waves, plug, breakdowns, repairs, queue, shift],
  {
    ...COMMON,
    shift: lasting(135),
    // biome-ignore format: a floor plan
    floorPlan: [
      '      .1P.P.P',
      '      .......',
      '  L..........',
      '  ...s.......',
      '  .......22.P',
      '  .S..@@.....',
      '......@@..O.4',
      '1........',
      'P...3...K',
      '....2..',
      'P.....o   C.O',
      '.......   ...',
      'P...P.5   o..',
    ],
    plug: wiring(
      [
        [0, 2, 5, 7],
        [1, 3, 4, 6],
      ],
      18,
    ),
    pads: USUAL_PADS,
    spills: {
      widestRadius: tiles(2.2),
      spreadingSpeed: tilesPerSecond(0.25),
      dryingSpeed: tilesPerSecond(1),
      wadingPercent: 55,
    },
    coffee: OVERTIME_2.coffee,
    breakdowns: breakingEvery(5),
    queue: trayOf(160),
    writer: { ...OVERTIME_2.writer, firstAt: seconds(30) },
    interns: { ...USUAL.interns, atFirst: 1, atMost: 2 },
    waves: { warnedFor: seconds(3), plans: [surge(2, 24), surge(3, 22), surge(3, 22), surge(6, 18)] },
  },
  [plug],
);

export const SERVER_ROOM: Shifts = defineShifts('server-room', {
  morning: [MORNING],
  afternoon: [AFTERNOON],
  crunch: [CRUNCH],
});
