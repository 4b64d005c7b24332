// The versions of Classic. A released one never changes.
import { STEPS_PER_SECOND, seconds } from '@out-of-order/engine';
import { tiles, tilesPerSecond } from './floor.ts';
import type { FloorGenerator } from './floor-generator.ts';
import { defineRules } from './mechanic.ts';
import {
  type BreakdownEvents,
  type BreakdownFigures,
  type BreakdownPiece,
  breakdowns,
} from './mechanics/breakdowns.ts';
import { type InternEvents, type InternFigures, type InternPiece, interns } from './mechanics/interns.ts';
import { type QueueEvents, type QueueFigures, type QueuePiece, queue } from './mechanics/queue.ts';
import { type RepairEvents, repairs } from './mechanics/repairs.ts';
import { type WaveFigures, type WavePlan, waves } from './mechanics/waves.ts';
import type { OfficeRules } from './office.ts';

export type ClassicFigures = InternFigures & BreakdownFigures & QueueFigures;
export type ClassicPieces = InternPiece & BreakdownPiece & QueuePiece;
export type ClassicEvents = InternEvents & BreakdownEvents & RepairEvents & QueueEvents;

/** As many printers and cabinets as the ranked floor has. */
const DAILY_FLOOR_1: FloorGenerator = {
  columns: 16,
  rows: 12,
  fixed: [
    { symbol: '*', column: 0, row: 0 },
    { symbol: 'K', column: 14, row: 0 },
    { symbol: '*', column: 15, row: 0 },
    { symbol: '*', column: 0, row: 11 },
    { symbol: '*', column: 15, row: 11 },
  ],
  islands: { count: 4, narrowest: 2, widest: 3, depth: 2 },
  printersInside: 1,
  printersOnEdges: 5,
  gap: 2,
  gapAtStart: 1,
  cabinetsApart: 12,
  triesPerPiece: 40,
};

export const CLASSIC_1: OfficeRules & ClassicFigures = defineRules([interns, breakdowns, repairs, queue], {
  stepCap: seconds(20 * 60),
  seats: 1,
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
  door: { column: 1, row: 0 },
  dailyFloor: DAILY_FLOOR_1,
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
});

/** A wave of Classic or Overtime. Their rushes are all as long. */
export function wavePlan(breakdowns: number, lullSeconds: number, calmSeconds = 2): WavePlan {
  return { calmFor: seconds(calmSeconds), rushFor: seconds(6), breakdowns, lullFor: seconds(lullSeconds) };
}

export const CLASSIC_2: OfficeRules & ClassicFigures & WaveFigures = defineRules(
  [interns, waves, breakdowns, repairs, queue],
  {
    ...CLASSIC_1,
    // A little under the ranked floor's 15.8 tiles. Near that, one awkward desk makes a floor much harder.
    dailyFloor: {
      ...DAILY_FLOOR_1,
      meanTrip: { shortest: tiles(14), longest: tiles(14.7) },
      farthestPrinter: tiles(12.5),
    },
    player: { ...CLASSIC_1.player, slowedFor: seconds(3) },
    interns: { ...CLASSIC_1.interns, atFirst: 4, atMost: 6 },
    queue: { ...CLASSIC_1.queue, drain: 4, drainsWhileSputtering: true },
    waves: {
      warnedFor: seconds(3),
      // Two gentle waves to learn on, a long stretch that a good player can just clear, and then shorter lulls.
      plans: [
        wavePlan(3, 18, 17),
        wavePlan(4, 20),
        wavePlan(6, 20),
        wavePlan(7, 21),
        wavePlan(7, 21),
        wavePlan(7, 21),
        wavePlan(8, 21),
        wavePlan(8, 19),
        wavePlan(8, 17),
        wavePlan(9, 14),
        wavePlan(10, 11),
        wavePlan(12, 8),
      ],
    },
  },
);
