// The versions of Classic, which is played on any size of floor. A released one never changes.
import type { Size } from './grid.ts';
import { defineRules } from './mechanic.ts';
import { type BreakFreeEvents, type BreakFreeFigures, breakFree } from './mechanics/break-free.ts';
import { type RationFigures, rations, roster } from './mechanics/budget.ts';
import { type ChaserEvents, type ChaserFigures, chasers, shredder, vacuum } from './mechanics/chasers.ts';
import { type SnackEvents, type SnackFigures, snacks } from './mechanics/snacks.ts';
import type { NightRules } from './night.ts';

export type ClassicEnemyKind = 'vacuum' | 'shredder';
export type ClassicFigures = SnackFigures & ChaserFigures<ClassicEnemyKind>;
/** What version 2 added. */
export type FairPlayFigures = RationFigures & BreakFreeFigures;
export type ClassicEvents = SnackEvents & ChaserEvents & BreakFreeEvents;

export const CLASSIC_1: Omit<NightRules, keyof Size> & ClassicFigures = defineRules(
  [snacks, chasers, vacuum, shredder],
  {
    stepCap: 50_000,
    movesPerTurn: 2,
    energyPerMove: 1,
    tilesPerEnergy: 4,
    wallsShortOfSide: 1,
    scorePerLevel: 100,
    snacks: {
      columnWeight: 3,
      runOutAt: 25,
      divisor: 150,
      atLeast: 1,
      gain: { coffee: 4, doughnut: 8, pizza: 16 },
      mix: ['coffee', 'coffee', 'coffee', 'coffee', 'coffee', 'coffee', 'doughnut', 'doughnut', 'doughnut', 'pizza'],
    },
    enemies: {
      firstLevel: 2,
      levelsAhead: 1,
      divisor: 48,
      atLeast: 1,
      tilesEach: 2,
      clearance: 2,
      reach: 1,
      damage: { vacuum: 5, shredder: 10 },
      mix: ['vacuum', 'vacuum', 'vacuum', 'shredder'],
    },
  } as const,
);

export const CLASSIC_2: Omit<NightRules, keyof Size> & ClassicFigures & FairPlayFigures = defineRules(
  [snacks, rations, chasers, roster, vacuum, shredder, breakFree],
  {
    ...CLASSIC_1,
    wallsStandApart: true,
    // Far more are scattered than the rations keep.
    snacks: { ...CLASSIC_1.snacks, columnWeight: 1, runOutAt: 30, divisor: 14, atLeast: 24 },
    rations: { columnWeight: 3, dwindlesAfter: 9, breaksEvenAt: 12, divisor: 8 },
    enemies: {
      ...CLASSIC_1.enemies,
      levelsAhead: 6,
      divisor: 80,
      surge: { after: 12, pace: 4 },
      exitClearance: 2,
      mix: ['vacuum', 'vacuum', 'shredder', 'vacuum'],
    },
    breakFree: { clearance: 2 },
  } as const,
);
