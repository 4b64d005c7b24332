import type { RandomStream } from '@out-of-order/engine';
import { createStream, shuffled } from '@out-of-order/engine';
import type { Fixture, Floor, Point } from '../floor.ts';
import { TILE, tileAt } from '../floor.ts';
import { DOWN, NONE } from '../inputs.ts';
import type { Intern } from '../state.ts';
import type { ColleagueKind, HappeningKind, OvertimeRules } from './rules.ts';
import type { Way } from './way.ts';
import { findWay } from './way.ts';

export type OvertimeEvent =
  | 'dashed'
  | 'dash-ready'
  | 'coffee-brewed'
  | 'coffee-taken'
  | 'slipped'
  | 'wrench-dropped'
  | 'wrench-recovered'
  /** For these, the subject is the colleague. */
  | 'colleague-announced'
  | 'colleague-arrived'
  | 'colleague-left'
  | 'manager-noticed'
  | 'meeting-called'
  | 'cart-hit'
  | 'writer-stopped'
  /** The subject is the printer. */
  | 'printer-jammed'
  /** The subject is the intern. */
  | 'intern-flattened'
  | 'intern-left'
  /** For these, the subject is the kind's place in the rules' list. */
  | 'happening-announced'
  | 'happening-began'
  | 'happening-ended';

/** An enemy of a later generation. */
export interface Colleague extends Intern {
  readonly kind: ColleagueKind;
  /** Whether they are after the player. */
  isKeen: boolean;
  /** The printer that a report writer is making for. */
  printer: number;
}

/** The office event that is coming, under way, or last over. */
export interface Happening extends Point {
  kind: HappeningKind;
  status: 'quiet' | 'announced' | 'under-way';
  timer: number;
  count: number;
  /** The printer that a deadline is on. The position is the middle of a wet patch. */
  printer: number;
}

/** Timers count the steps that are left. */
export interface Overtime {
  readonly rules: OvertimeRules;
  readonly colleagues: readonly Colleague[];
  readonly happening: Happening;
  /** The order in which happenings come round. */
  readonly order: readonly HappeningKind[];
  readonly coffeeMachine: Readonly<Point>;
  readonly toPrinters: readonly Way[];
  readonly toDoor: Way;
  readonly colleagueStream: RandomStream;
  readonly happeningStream: RandomStream;
  /** How the player moves in this step. */
  readonly stride: { direction: number; speed: number };
  readonly droppedWrench: Point & { isThere: boolean };
  /** The direction in which the player last moved. */
  facing: number;
  isOnWetFloor: boolean;
  isSliding: boolean;
  dashingFor: number;
  dashReadyIn: number;
  coffeeReadyIn: number;
  boostedFor: number;
  heldFor: number;
}

export function createOvertime(rules: OvertimeRules, floor: Floor, seed: number): Overtime {
  const { kinds, firstAt, door } = rules.happenings;
  const happeningStream = createStream(seed, 'happenings');
  const ofKind = (kind: Fixture['kind']): Fixture[] => floor.fixtures.filter((fixture) => fixture.kind === kind);
  const { x, z } = ofKind('coffee-machine')[0] ?? { x: -TILE, z: -TILE };
  return {
    rules,
    colleagues: rules.colleagues.map((kind) => ({
      x: 0,
      z: 0,
      status: 'away',
      timer: rules[kind].firstAt,
      velocityX: 0,
      velocityZ: 0,
      kind,
      isKeen: false,
      printer: 0,
    })),
    happening: { x: 0, z: 0, kind: 'deadline', status: 'quiet', timer: firstAt, count: 0, printer: 0 },
    order: shuffled(happeningStream, kinds),
    coffeeMachine: { x, z },
    toPrinters: ofKind('printer').map((printer) => findWay(floor, tileAt(floor, printer))),
    toDoor: findWay(floor, door),
    colleagueStream: createStream(seed, 'colleagues'),
    happeningStream,
    stride: { direction: NONE, speed: 0 },
    droppedWrench: { x: 0, z: 0, isThere: false },
    facing: DOWN,
    isOnWetFloor: false,
    isSliding: false,
    dashingFor: 0,
    dashReadyIn: 0,
    coffeeReadyIn: rules.coffee.firstAt,
    boostedFor: 0,
    heldFor: 0,
  };
}

export function isUnderWay({ happening }: Overtime, kind: HappeningKind): boolean {
  return happening.status === 'under-way' && happening.kind === kind;
}
