import { type BaseRules, STEPS_PER_SECOND, seconds } from '@out-of-order/engine';
import type { OvertimeRules } from './overtime/rules.ts';
import { EXTRAS_1 } from './overtime/rules.ts';
import { tiles, tilesPerSecond } from './units.ts';

/** Times are in steps, lengths in floor units (`TILE` to a tile), and speeds in units a step. */
export interface Rules extends BaseRules {
  /** Drawn with the symbols that `parseFloor` reads. */
  readonly floorPlan: readonly string[];
  /** Half the width of the player and of an intern. */
  readonly bodyRadius: number;
  /** How far beyond the body a printer or a cabinet counts as touched. */
  readonly reach: number;
  readonly player: {
    readonly speed: number;
    readonly slowedSpeed: number;
    readonly slowedFor: number;
    /** A body that catches a corner by at most this much is steered round it. */
    readonly cornerSlip: number;
  };
  readonly interns: {
    readonly speed: number;
    readonly shortestDash: number;
    readonly longestDash: number;
    readonly atFirst: number;
    readonly atMost: number;
    readonly oneMoreEvery: number;
    readonly awayFor: number;
    readonly markedFor: number;
    /** The least distance from the player, both when the mark appears and when the intern does. */
    readonly clearance: number;
  };
  readonly breakdowns: {
    readonly firstAt: number;
    readonly sputterFor: number;
    /** The mean gap is `shortestGap` plus a share of `extraGap`, which is down to half at step `halfEasedAt`. */
    readonly shortestGap: number;
    readonly extraGap: number;
    readonly halfEasedAt: number;
    readonly jitterPercent: number;
  };
  /** In sixtieths of a page, so that a rate of 1 a step is one page a second. */
  readonly queue: {
    readonly capacity: number;
    readonly gainPerBrokenPrinter: number;
    readonly drain: number;
  };
  readonly overtime: OvertimeRules | undefined;
}

export const CLASSIC_1: Rules = {
  stepCap: seconds(20 * 60),
  floorPlan: [
    '*..P.......P..K*',
    '................',
    '................',
    'C..DDD....DDD...',
    '...DDD....DDD..P',
    '................',
    '.......@........',
    'P...............',
    '...DD...P..DD...',
    '...DD......DD..C',
    '................',
    '*....P.........*',
  ],
  bodyRadius: tiles(0.3),
  reach: tiles(0.12),
  player: {
    speed: tilesPerSecond(5),
    slowedSpeed: tilesPerSecond(2.5),
    slowedFor: seconds(2),
    cornerSlip: tiles(0.6),
  },
  interns: {
    speed: tilesPerSecond(3.5),
    shortestDash: seconds(0.5),
    longestDash: seconds(1.5),
    atFirst: 3,
    atMost: 8,
    oneMoreEvery: seconds(45),
    awayFor: seconds(1.5),
    markedFor: seconds(1),
    clearance: tiles(4),
  },
  breakdowns: {
    firstAt: seconds(3),
    sputterFor: seconds(1.5),
    shortestGap: seconds(1.5),
    extraGap: seconds(4),
    halfEasedAt: seconds(180),
    jitterPercent: 30,
  },
  queue: { capacity: 100 * STEPS_PER_SECOND, gainPerBrokenPrinter: 1, drain: 2 },
  overtime: undefined,
};

/** It starts at a brisker pace, so that a good player has work from the first seconds. */
export const OVERTIME_1: Rules = {
  ...CLASSIC_1,
  interns: { ...CLASSIC_1.interns, atMost: 6 },
  breakdowns: {
    ...CLASSIC_1.breakdowns,
    firstAt: seconds(1),
    shortestGap: seconds(1.25),
    extraGap: seconds(2.5),
    halfEasedAt: seconds(420),
  },
  // A deeper tray, so that a newcomer still lasts long enough to meet everybody.
  queue: { ...CLASSIC_1.queue, capacity: 150 * STEPS_PER_SECOND },
  overtime: EXTRAS_1,
};
