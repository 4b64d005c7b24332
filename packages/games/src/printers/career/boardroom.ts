// The Boardroom: the best of the lower floors, and then the big copier.
import { seconds } from '@out-of-order/engine';
import { tiles, tilesPerSecond } from '../floor.ts';
import { badgeDoors } from '../mechanics/badge-doors.ts';
import { bigCopier, type Fight, type Phase } from '../mechanics/big-copier.ts';
import { breakdowns } from '../mechanics/breakdowns.ts';
import { coffee } from '../mechanics/coffee.ts';
import { colleagues } from '../mechanics/colleagues.ts';
import { conveyors } from '../mechanics/conveyors.ts';
import { type CopyFigures, type CopyPiece, copiedInterns } from '../mechanics/copied-interns.ts';
import { dash } from '../mechanics/dash.ts';
import { deniedStamp, type StampPiece } from '../mechanics/denied-stamp.ts';
import { interns } from '../mechanics/interns.ts';
import { liftPads } from '../mechanics/lift-pads.ts';
import { manager } from '../mechanics/manager.ts';
import { nappers } from '../mechanics/nappers.ts';
import { paperVolleys, type VolleyPiece } from '../mechanics/paper-volleys.ts';
import { plug } from '../mechanics/plug.ts';
import { queue } from '../mechanics/queue.ts';
import { repairs } from '../mechanics/repairs.ts';
import { shift } from '../mechanics/shift.ts';
import { type SupplyPiece, supplies } from '../mechanics/supplies.ts';
import { votes } from '../mechanics/votes.ts';
import { waves } from '../mechanics/waves.ts';
import { OVERTIME_2 } from '../overtime.ts';
import { defineShift, defineShifts, lasting, type Shifts, trayOf, USUAL, waveOn } from './shifts.ts';

export { bigCopier, type Copier, drawerOf, isBeaten, isWeakTo, needOf } from '../mechanics/big-copier.ts';
export { type Copy, copiedInterns } from '../mechanics/copied-interns.ts';
export { deniedStamp, litButtonOf, type Stamp } from '../mechanics/denied-stamp.ts';
export { type Dart, paperVolleys } from '../mechanics/paper-volleys.ts';
export { ayesOf, votes } from '../mechanics/votes.ts';
export type { FinaleEvents } from './events.ts';

/** A run with the big copier in it, and whichever of its attacks are listed. */
export type Finale = Fight &
  Partial<VolleyPiece & StampPiece & CopyPiece & SupplyPiece> & { readonly rules: Partial<CopyFigures> };

const FIGURES = { ...USUAL, dash: OVERTIME_2.dash };
const WARNED_FOR = seconds(3);

/** The board is split, and so are its printers. Belts lead out to either side, and one pad leads home: ayes or noes? */
const MORNING = defineShift(
  [dash, liftPads, conveyors, interns, waves, plug, breakdowns, repairs, queue, shift],
  {
    ...FIGURES,
    shift: lasting(110),
    // biome-ignore format: a floor plan
    floorPlan: [
      '   34    LP.P.P.S',
      '   ..>>>>........',
      '   @@>>>>........',
      '.>>..    2222...P',
      'o>>.C    2222.o.6',
      '.>>..    2222...P',
      '   @@>>>>........',
      '   ..>>>>........',
      '   8*    *P.P.P.s',
    ],
    conveyors: { speed: tilesPerSecond(3.5) },
    pads: { ridesFor: seconds(0.3) },
    plug: {
      banks: [
        [0, 1, 2, 3],
        [4, 5, 6, 7],
      ] as const,
      leapsFor: seconds(0.8),
      hotAt: seconds(14),
      overheatsAt: seconds(20),
      cooling: 2,
      failsEvery: seconds(1.5),
    },
    interns: { ...USUAL.interns, atFirst: 1, atMost: 2 },
    breakdowns: { ...USUAL.breakdowns, shortestGap: seconds(5) },
    queue: trayOf(190),
    waves: {
      warnedFor: WARNED_FOR,
      plans: [
        waveOn([0, 2, 5, 7], { calm: 22, rush: 8, lull: 2 }),
        waveOn([1, 3, 4, 6], { calm: 18, rush: 7, lull: 2 }),
        waveOn([0, 2, 3, 4, 5, 7], { calm: 21, rush: 10, lull: 3 }),
      ],
    },
  },
  [plug, liftPads],
);

/** Sleeping interns are votes, and a motion that is carried mends everything. Fix it yourself, or canvass? */
const AFTERNOON = defineShift(
  [dash, badgeDoors, colleagues, manager, interns, nappers, votes, waves, breakdowns, repairs, supplies, queue, shift],
  {
    ...FIGURES,
    shift: lasting(130),
    // biome-ignore format: a floor plan
    floorPlan: [
      '555P...T.z#mmm..',
      '555.......#mmm..',
      '555z....a.A.....',
      '9.........A.a..P',
      'P....@@...#..b..',
      '.....@@.C.##BB##',
      'z............b..',
      '9......22......z',
      '  P....22.......',
      '  9.z.R...z.P..9',
    ],
    badgeDoors: { lingers: seconds(2.5), warnedFor: seconds(1) },
    nappers: {
      wakesWithin: tiles(1.15),
      stridesApart: 10,
      firstPages: 2,
      morePages: 3,
      meetsFor: seconds(8),
      awayFor: seconds(2),
    },
    votes: { every: seconds(30), warnedFor: seconds(3), quorum: 4, shakes: 2 },
    supplies: { rounds: [['wrench', 'toner', 'paper']] as const },
    manager: { ...OVERTIME_2.manager, firstAt: seconds(6), restsFor: seconds(6) },
    interns: { ...USUAL.interns, atFirst: 0, atMost: 2, oneMoreEvery: seconds(40) },
    breakdowns: { ...USUAL.breakdowns, shortestGap: seconds(4.6) },
    queue: trayOf(320),
    waves: {
      warnedFor: WARNED_FOR,
      plans: [
        waveOn([0, 2], { calm: 16, lull: 3 }),
        waveOn([1, 3, 4], { calm: 15, lull: 4 }),
        waveOn([0, 1, 2, 4], { calm: 17, rush: 6, lull: 4 }),
        waveOn([0, 1, 2, 3, 4], { calm: 25, rush: 8, lull: 4 }),
      ],
    },
  },
  [nappers],
);

const [VOLLEY, STAMP, COPIES] = ['paper-volleys', 'denied-stamp', 'copied-interns'] as const;

/** Dodge it until it jams, trick it into stamping its own button, and feed it its own copies. */
const CRUNCH = defineShift(
  [coffee, dash, bigCopier, paperVolleys, deniedStamp, copiedInterns, breakdowns, repairs, supplies, queue, shift],
  {
    ...FIGURES,
    shift: lasting(150),
    // biome-ignore format: a floor plan
    floorPlan: [
      '111...P...T.* ',
      '111...........',
      '111....M.....P',
      'GGg...........',
      'GGG...@@..7...',
      'GGG.......7..C',
      'GGG...@@..7...',
      'GGg...........',
      '111....M.....P',
      '111...........',
      '111K..P...R.* ',
    ],
    coffee: OVERTIME_2.coffee,
    breakdowns: { ...USUAL.breakdowns, firstAt: seconds(2), shortestGap: seconds(11) },
    supplies: { rounds: [['wrench']] as const },
    copier: {
      phases: [
        { needs: ['wrench', 'wrench', 'wrench'], moves: [VOLLEY, VOLLEY, 'jam'], movesEvery: seconds(1.9), shakes: 0 },
        {
          needs: ['paper', 'toner', 'paper'],
          moves: [STAMP, STAMP, VOLLEY],
          movesEvery: seconds(2),
          weakness: STAMP,
          shakes: 2,
        },
        {
          needs: ['wrench', 'wrench', 'wrench'],
          moves: [COPIES, VOLLEY, STAMP],
          movesEvery: seconds(1.8),
          weakness: COPIES,
          shakes: 2,
        },
      ] satisfies Phase[],
      roarsFor: seconds(2.5),
      opensFor: seconds(12),
      reelsFor: seconds(1.2),
      meltsFor: seconds(5),
      stunsFor: seconds(0.6),
      pagesPerHit: 10,
      hoard: 1000,
      pagesPerSecondLeft: 15,
    },
    volleys: { markedFor: seconds(1.1), speed: tilesPerSecond(13), flanks: [1, 1, 2], spreadPercent: 45 },
    stamp: { markedFor: seconds(1.1), halfWidth: tiles(1.3), lead: tiles(3), buttonRadius: tiles(0.7) },
    copies: {
      atMost: 4,
      markedFor: seconds(1.2),
      clearance: tiles(3),
      wakesWithin: tiles(2),
      stirsFor: seconds(0.7),
      speed: tilesPerSecond(3.8),
      fading: tilesPerSecond(0.25),
      feederRadius: tiles(2.2),
      chokesOn: 3,
    },
  },
);

export const BOARDROOM: Shifts = defineShifts('boardroom', {
  morning: [MORNING],
  afternoon: [AFTERNOON],
  crunch: [CRUNCH],
});
