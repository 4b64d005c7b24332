// Version 1 of Overtime was released with its figures under `rules.overtime` and its state under `state.overtime`.
// Programs read both, and may start a run with figures of their own there, so this file keeps that form alive.
// Nothing else in the project reads it, and later versions need not have it.
import type { RandomStream } from '@out-of-order/engine';
import { CLASSIC_1, type ClassicFigures } from './classic.ts';
import { type Point, parseFloor, tileOf } from './floor.ts';
import type { Mechanic } from './mechanic.ts';
import type { Colleague, Schedule } from './mechanics/colleagues.ts';
import type { DroppedWrench } from './mechanics/dropped-wrenches.ts';
import type { Happening } from './mechanics/happenings.ts';
import type { Way } from './movement.ts';
import type { OfficeRules, Player } from './office.ts';
import {
  type ColleagueKind,
  type HappeningKind,
  OVERTIME_1,
  type OvertimeFigures,
  type OvertimePieces,
} from './overtime.ts';

type FirstFigures<Kind extends ColleagueKind, Names extends keyof OvertimeFigures[Kind] = never> = Omit<
  Schedule,
  'clearance'
> &
  Pick<OvertimeFigures[Kind], Names>;

export interface OvertimeRules extends Pick<OvertimeFigures, 'dash' | 'coffee'> {
  /** Who comes, in the order in which they act. */
  readonly colleagues: readonly ColleagueKind[];
  readonly manager: FirstFigures<'manager', 'chasesFor' | 'wandersFor' | 'foresight' | 'meetingFor'>;
  readonly cart: FirstFigures<'cart', 'stunsFor' | 'throwsWrench'>;
  readonly writer: FirstFigures<'writer'>;
  readonly happenings: OvertimeFigures['happenings'] & {
    readonly patchRadius: number;
    readonly slidingSpeed: number;
    /** A tile's number. */
    readonly door: number;
  };
}

type PlayerFields =
  'stride' | 'facing' | 'isOnWetFloor' | 'isSliding' | 'dashingFor' | 'dashReadyIn' | 'boostedFor' | 'heldFor';

/** A copy, brought up to date at the end of each step. Its player is the first. */
export interface Overtime extends Pick<Player, PlayerFields> {
  readonly rules: OvertimeRules;
  readonly colleagues: readonly Colleague<ColleagueKind>[];
  readonly happening: Happening<HappeningKind>;
  readonly order: readonly HappeningKind[];
  readonly coffeeMachine: Readonly<Point>;
  readonly toPrinters: readonly Way[];
  readonly toDoor: Way;
  readonly colleagueStream: RandomStream;
  readonly happeningStream: RandomStream;
  readonly droppedWrench: DroppedWrench;
  coffeeReadyIn: number;
}

type Rules = OfficeRules & ClassicFigures & { readonly overtime?: OvertimeRules | undefined };

export const firstForm: Mechanic<
  { readonly overtime: OvertimeRules },
  { readonly overtime: Overtime },
  unknown,
  OvertimePieces
> = {
  name: 'first-form',

  start(state) {
    const { stride, facing, isOnWetFloor, isSliding, dashingFor, dashReadyIn, boostedFor, heldFor } = state.player;
    return {
      overtime: {
        rules: state.rules.overtime,
        colleagues: state.colleagues,
        happening: state.happening,
        order: state.happeningOrder,
        coffeeMachine: state.coffee.machine,
        coffeeReadyIn: state.coffee.readyIn,
        toPrinters: state.toPrinters,
        toDoor: state.drill.toDoor,
        colleagueStream: state.colleagueStream,
        happeningStream: state.happeningStream,
        droppedWrench: state.droppedWrenches[0] as DroppedWrench,
        stride,
        facing,
        isOnWetFloor,
        isSliding,
        dashingFor,
        dashReadyIn,
        boostedFor,
        heldFor,
      },
    };
  },

  step({ overtime, player, coffee }) {
    overtime.facing = player.facing;
    overtime.isOnWetFloor = player.isOnWetFloor;
    overtime.isSliding = player.isSliding;
    overtime.dashingFor = player.dashingFor;
    overtime.dashReadyIn = player.dashReadyIn;
    overtime.boostedFor = player.boostedFor;
    overtime.heldFor = player.heldFor;
    overtime.coffeeReadyIn = coffee.readyIn;
  },
};

const { dash, coffee, manager, cart, writer, happenings, mopping, door } = OVERTIME_1;

const FIRST_FIGURES: OvertimeRules = {
  dash,
  coffee,
  colleagues: ['manager', 'cart', 'writer'],
  manager,
  cart,
  writer,
  happenings: {
    ...happenings,
    patchRadius: mopping.patchRadius,
    slidingSpeed: mopping.slidingSpeed,
    door: door ? tileOf(parseFloor(OVERTIME_1.floorPlan), door) : 0,
  },
};

export const RELEASED_OVERTIME_1: Rules & OvertimeFigures = {
  ...OVERTIME_1,
  mechanics: [...OVERTIME_1.mechanics, firstForm.name],
  overtime: FIRST_FIGURES,
};

/** Rules in which a program has set `overtime` itself, or which list no mechanics, are read in the first form. */
export function readFirstForm(rules: Omit<Rules, 'mechanics'> & Partial<Rules>): OfficeRules {
  const { mechanics, overtime } = rules;
  const unedited = mechanics?.includes(firstForm.name) ? FIRST_FIGURES : undefined;
  if (mechanics && overtime === unedited) return rules as Rules;
  if (!overtime) return { ...CLASSIC_1, ...rules, mechanics: CLASSIC_1.mechanics };

  const kinds = { manager, cart, writer };
  const all = RELEASED_OVERTIME_1.mechanics;
  const columns = rules.floorPlan[0]?.length ?? 1;
  const { patchRadius, slidingSpeed, door: doorTile } = overtime.happenings;
  const read: Rules & OvertimeFigures = {
    ...OVERTIME_1,
    ...rules,
    mechanics: all.flatMap((name) =>
      name === 'colleagues' ? [name, ...overtime.colleagues] : name in kinds ? [] : [name],
    ),
    door: { column: doorTile % columns, row: Math.floor(doorTile / columns) },
    dash: overtime.dash,
    coffee: overtime.coffee,
    manager: { ...manager, ...overtime.manager },
    cart: { ...cart, ...overtime.cart },
    writer: { ...writer, ...overtime.writer },
    happenings: overtime.happenings,
    mopping: { ...mopping, patchRadius, slidingSpeed },
  };
  return read;
}
