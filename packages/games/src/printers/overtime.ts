// The versions of Overtime. A released one never changes.
import { STEPS_PER_SECOND, seconds } from '@out-of-order/engine';
import { CLASSIC_1, CLASSIC_2, type ClassicFigures, wavePlan } from './classic.ts';
import { tiles, tilesPerSecond } from './floor.ts';
import { defineRules } from './mechanic.ts';
import { breakdowns } from './mechanics/breakdowns.ts';
import { type CoffeeEvents, type CoffeeFigures, type CoffeePiece, coffee } from './mechanics/coffee.ts';
import { type ColleagueEvents, type ColleaguePiece, colleagues } from './mechanics/colleagues.ts';
import { type DashEvents, type DashFigures, dash } from './mechanics/dash.ts';
import { type DeadlineFigures, deadline } from './mechanics/deadline.ts';
import { type DroppedWrenchEvents, type DroppedWrenchPiece, droppedWrenches } from './mechanics/dropped-wrenches.ts';
import { type DrillEvents, type DrillFigures, type DrillPiece, fireDrill } from './mechanics/fire-drill.ts';
import {
  type HappeningEvents,
  type HappeningFigures,
  type HappeningPiece,
  happenings,
} from './mechanics/happenings.ts';
import { interns } from './mechanics/interns.ts';
import { type CartEvents, type CartFigures, type CartPiece, mailCart } from './mechanics/mail-cart.ts';
import { type ManagerEvents, type ManagerFigures, type ManagerPiece, manager } from './mechanics/manager.ts';
import { type MoppingEvents, type MoppingFigures, mopping } from './mechanics/mopping.ts';
import { queue } from './mechanics/queue.ts';
import { repairs } from './mechanics/repairs.ts';
import { reportWriter, type WriterEvents, type WriterFigures, type WriterPiece } from './mechanics/report-writer.ts';
import { type WaveFigures, waves } from './mechanics/waves.ts';
import type { OfficeRules } from './office.ts';

export type ColleagueKind = 'manager' | 'cart' | 'writer';
export type HappeningKind = 'deadline' | 'mopping' | 'drill';

export type OvertimeFigures = DashFigures &
  CoffeeFigures &
  ManagerFigures &
  CartFigures &
  WriterFigures &
  HappeningFigures<HappeningKind> &
  DeadlineFigures &
  MoppingFigures &
  DrillFigures;
export type OvertimePieces = CoffeePiece &
  DroppedWrenchPiece &
  ColleaguePiece<ColleagueKind> &
  ManagerPiece &
  CartPiece &
  WriterPiece &
  HappeningPiece<HappeningKind> &
  DrillPiece;
export type OvertimeEvents = DashEvents &
  CoffeeEvents &
  DroppedWrenchEvents &
  ColleagueEvents &
  ManagerEvents &
  CartEvents &
  WriterEvents &
  HappeningEvents &
  MoppingEvents &
  DrillEvents;

export const OVERTIME_1: OfficeRules & ClassicFigures & OvertimeFigures = defineRules(
  // The dash comes after mopping, so that its speed overrules a slide's.
  [
    coffee,
    droppedWrenches,
    happenings,
    deadline,
    mopping,
    fireDrill,
    dash,
    colleagues,
    manager,
    mailCart,
    reportWriter,
    interns,
    breakdowns,
    repairs,
    queue,
  ],
  {
    ...CLASSIC_1,
    interns: { ...CLASSIC_1.interns, atMost: 6 },
    // A brisker start, so that a good player has work from the first seconds.
    breakdowns: {
      ...CLASSIC_1.breakdowns,
      firstAt: seconds(1),
      shortestGap: seconds(1.25),
      extraGap: seconds(2.5),
      halfEasedAt: seconds(420),
    },
    // A deeper tray, so that a newcomer still lasts long enough to meet everybody.
    queue: { ...CLASSIC_1.queue, capacity: 150 * STEPS_PER_SECOND },
    dash: { speed: tilesPerSecond(14), lasts: 11, cooldown: seconds(2.5) },
    coffee: { firstAt: seconds(8), brewsFor: seconds(25), speed: tilesPerSecond(6.5), lasts: seconds(8) },
    manager: {
      firstAt: seconds(14),
      markedFor: seconds(1.5),
      awayFor: seconds(1),
      speed: tilesPerSecond(3),
      clearance: tiles(8),
      chasesFor: seconds(4),
      wandersFor: seconds(5),
      wanderingSpeed: tilesPerSecond(1.5),
      foresight: seconds(0.4),
      closeRange: tiles(2),
      meetingFor: seconds(1),
      restsFor: seconds(10),
    },
    cart: {
      firstAt: seconds(42),
      markedFor: seconds(1.25),
      awayFor: seconds(8),
      speed: tilesPerSecond(11),
      clearance: tiles(4),
      shortestLane: tiles(7),
      stunsFor: seconds(0.4),
      flattensFor: seconds(4.5),
      throwsWrench: tiles(2),
      skids: 8,
    },
    writer: {
      firstAt: seconds(55),
      markedFor: seconds(1.5),
      awayFor: seconds(16),
      speed: tilesPerSecond(1.8),
      clearance: tiles(4),
      shortestWalk: tiles(8),
    },
    happenings: {
      kinds: ['deadline', 'mopping', 'drill'] as const,
      firstAt: seconds(24),
      warnedFor: seconds(3),
      lasts: seconds(12),
      quietFor: seconds(25),
    },
    deadline: { extraGain: 1 },
    mopping: { patchRadius: tiles(2.2), slidingSpeed: tilesPerSecond(7), stopsBelowPercent: 25 },
    drill: { speed: tilesPerSecond(3.5), returnGap: seconds(1) },
  },
);

export const OVERTIME_2: OfficeRules & ClassicFigures & OvertimeFigures & WaveFigures = defineRules(
  [
    coffee,
    droppedWrenches,
    happenings,
    deadline,
    mopping,
    fireDrill,
    dash,
    colleagues,
    manager,
    mailCart,
    reportWriter,
    interns,
    waves,
    breakdowns,
    repairs,
    queue,
  ],
  {
    ...OVERTIME_1,
    ...CLASSIC_2,
    // The dash and the coffee both get round a slowdown, so it is deeper.
    player: { ...CLASSIC_2.player, slowedSpeed: tilesPerSecond(2) },
    breakdowns: { ...OVERTIME_1.breakdowns, extraGap: seconds(3) },
    queue: { ...CLASSIC_2.queue, capacity: 130 * STEPS_PER_SECOND, drain: 5 },
    waves: {
      ...CLASSIC_2.waves,
      plans: [
        wavePlan(3, 15, 14),
        wavePlan(6, 21),
        wavePlan(8, 23),
        wavePlan(8, 23),
        wavePlan(8, 23),
        wavePlan(9, 22),
        wavePlan(10, 19),
        wavePlan(11, 14),
        wavePlan(12, 8),
      ],
    },
  },
);
