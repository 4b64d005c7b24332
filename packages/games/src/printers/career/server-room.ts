// The Server Room's three shifts: one plug for two banks of printers, and then lift pads.
import { seconds } from '@out-of-order/engine';
import { breakdowns } from '../mechanics/breakdowns.ts';
import { colleagues } from '../mechanics/colleagues.ts';
import { dash } from '../mechanics/dash.ts';
import { interns } from '../mechanics/interns.ts';
import { liftPads } from '../mechanics/lift-pads.ts';
import { type PlugFigures, plug } from '../mechanics/plug.ts';
import { queue } from '../mechanics/queue.ts';
import { repairs } from '../mechanics/repairs.ts';
import { reportWriter } from '../mechanics/report-writer.ts';
import { shift } from '../mechanics/shift.ts';
import { type WavePlan, waves } from '../mechanics/waves.ts';
import { OVERTIME_2 } from '../overtime.ts';
import { defineShift, defineShifts, lasting, type Shifts, USUAL, waveOn } from './shifts.ts';

export * from '../mechanics/lift-pads.ts';
export * from '../mechanics/plug.ts';

type Banks = PlugFigures['plug']['banks'];

/** A bank that starts cold overheats after this many seconds, with five of warning. */
function wiring(banks: Banks, overheatsAfter: number): PlugFigures['plug'] {
  return {
    banks,
    leapsFor: seconds(0.6),
    hotAt: seconds(overheatsAfter - 5),
    overheatsAt: seconds(overheatsAfter),
    cooling: 2,
    failsEvery: seconds(1.25),
  };
}

/** A wave that strikes whichever printers are live, so that moving the plug shares it between the banks. */
function surge(count: number, times: Parameters<typeof waveOn>[1]): WavePlan {
  const { calmFor, rushFor, lullFor } = waveOn([], times);
  return { calmFor, rushFor, lullFor, breakdowns: count };
}

const COMMON = { ...USUAL, dash: OVERTIME_2.dash };
const PADS = { ridesFor: seconds(0.3) };

/** When to move the plug. Its sockets stand side by side, between the banks. */
const MORNING = defineShift(
  [dash, interns, plug, waves, breakdowns, repairs, queue, shift],
  {
    ...COMMON,
    shift: lasting(100),
    // biome-ignore format: a floor plan
    floorPlan: [
      '1P.P.1.L.1.P.P1',
      '.....S...s.....',
      'P.............P',
      '......@@.......',
      '...23.@@..22...',
      'P.............P',
      '...............',
      '    .......    ',
      '    4..C..5    ',
    ],
    plug: wiring(
      [
        [0, 1, 4, 6],
        [2, 3, 5, 7],
      ],
      20,
    ),
    interns: { ...USUAL.interns, atFirst: 1, atMost: 2 },
    waves: {
      warnedFor: seconds(3),
      plans: [
        surge(2, { calm: 22, lull: 2 }),
        surge(3, { calm: 16, lull: 2 }),
        surge(3, { calm: 14, lull: 2 }),
        surge(4, { calm: 12 }),
      ],
    },
  },
  [plug],
);

/** Which way to cross: by the island, for a wrench, or through the middle, for the plug. */
const AFTERNOON = defineShift(
  [dash, liftPads, colleagues, reportWriter, interns, plug, waves, breakdowns, repairs, queue, shift],
  {
    ...COMMON,
    shift: lasting(120),
    // biome-ignore format: a floor plan
    floorPlan: [
      '      1P.P.P1',
      '      .......',
      '  L1C........',
      '  1...s..2..P',
      '  ........2..',
      '  ...@@....4O',
      '1..S.@@.',
      'P.......',
      '...3..',
      'P..2..   ..O',
      '......   ...',
      '1P.P.o   o.C',
    ],
    plug: wiring(
      [
        [4, 5, 6, 7],
        [0, 1, 2, 3],
      ],
      18,
    ),
    pads: PADS,
    writer: { ...OVERTIME_2.writer, firstAt: seconds(20) },
    interns: { ...USUAL.interns, atFirst: 1, atMost: 2 },
    waves: {
      warnedFor: seconds(3),
      plans: [
        surge(2, { calm: 22, lull: 2 }),
        surge(3, { calm: 16, lull: 2 }),
        surge(3, { calm: 14, lull: 2 }),
        surge(4, { calm: 12 }),
      ],
    },
  },
  [plug, liftPads],
);

export const SERVER_ROOM: Shifts = defineShifts('server-room', {
  morning: [MORNING],
  afternoon: [AFTERNOON],
  crunch: [AFTERNOON],
});
