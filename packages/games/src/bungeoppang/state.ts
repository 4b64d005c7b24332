// The rules, state and events of any run, as the arcade and the pages see them.
import type { DescribedGame, EventName } from '@out-of-order/engine';
import type { ClassicEvents, ClassicFigures, TimingFigures } from './classic.ts';
import type { FirstFormFigures } from './first-form.ts';
import type { HotMouldEvents } from './mechanics/hot-mould.ts';
import type { LeftoverEvents } from './mechanics/leftovers.ts';
import type { PacePiece } from './mechanics/pace.ts';
import type { PigeonEvents } from './mechanics/pigeons.ts';
import type { PowerCutEvents } from './mechanics/power-cuts.ts';
import type { VisitorPiece } from './mechanics/regulars.ts';
import type { RushWeek } from './mechanics/rush.ts';
import type { StreakPiece } from './mechanics/streak.ts';
import type { TastingEvents } from './mechanics/tasting.ts';
import type { TeamOrderEvents } from './mechanics/team-order.ts';
import type { Week } from './mechanics/week.ts';
import type { WhisperEvents } from './mechanics/whispers.ts';
import type { CustomerKind, OvertimeEvents, OvertimeFigures, UpgradeName } from './overtime.ts';
import type { Customer as AnyCustomer, ClockEvents, Stall, StallRules } from './stall.ts';

/** A run has the figures of the mechanics that it lists, so Overtime's and version 2's may be missing. */
export type Rules = StallRules &
  ClassicFigures &
  Partial<TimingFigures> &
  Partial<Omit<OvertimeFigures, keyof FirstFormFigures>> &
  FirstFormFigures;
export type Customer = AnyCustomer<CustomerKind>;

export interface StallState extends Stall, PacePiece, StreakPiece, VisitorPiece {
  rules: Rules;
  customers: readonly Customer[];
  readonly week: (Week<UpgradeName> & RushWeek & { readonly rules: OvertimeFigures['week'] }) | undefined;
}

type LunchEvents = PigeonEvents &
  TeamOrderEvents &
  HotMouldEvents &
  WhisperEvents &
  PowerCutEvents &
  TastingEvents &
  LeftoverEvents;
export type StallEvents = ClockEvents & ClassicEvents & OvertimeEvents & LunchEvents;
export type StallEvent = EventName<StallEvents>;

export type Bungeoppang = DescribedGame<StallState, Rules, StallEvent>;
