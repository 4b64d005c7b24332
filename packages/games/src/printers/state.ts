import { createStream, type RandomStream } from '@out-of-order/engine';
import { type Floor, type Point, parseFloor } from './floor.ts';
import type { Overtime, OvertimeEvent } from './overtime/state.ts';
import { createOvertime } from './overtime/state.ts';
import type { Rules } from './rules.ts';

/** An event's subject is the index of the printer, cabinet or intern that its name points to. */
export type PrintersEvent =
  | 'printer-sputtered'
  | 'printer-broke'
  | 'printer-fixed'
  /** The subject is the cabinet. */
  | 'wrench-taken'
  /** The amount is the marked tile. */
  | 'intern-announced'
  | 'intern-arrived'
  | 'intern-bounced'
  | 'intern-collided'
  | 'queue-overflowed'
  | OvertimeEvent;

export interface Player extends Point {
  hasWrench: boolean;
  /** Steps of slowdown left. */
  slowedFor: number;
}

export interface Printer extends Readonly<Point> {
  status: 'working' | 'sputtering' | 'broken';
  /** Steps until a sputtering printer breaks. */
  breaksIn: number;
}

export interface Intern extends Point {
  /** A marked intern is only a harmless mark on the floor. */
  status: 'away' | 'marked' | 'running';
  /** Steps until the next status or, when running, the next turn. */
  timer: number;
  velocityX: number;
  velocityZ: number;
}

export interface PrintersState {
  readonly rules: Rules;
  readonly floor: Floor;
  readonly player: Player;
  readonly printers: readonly Printer[];
  readonly cabinets: readonly Readonly<Point>[];
  /** Everyone who will ever come. The later ones start with a long time away. */
  readonly interns: readonly Intern[];
  readonly breakdownStream: RandomStream;
  readonly internStream: RandomStream;
  readonly overtime: Overtime | undefined;
  step: number;
  nextBreakdownAt: number;
  queue: number;
}

export function createState(rules: Rules, seed: number): PrintersState {
  const floor = parseFloor(rules.floorPlan);
  const { atFirst, atMost, oneMoreEvery } = rules.interns;
  return {
    rules,
    floor,
    player: { x: floor.start.x, z: floor.start.z, hasWrench: false, slowedFor: 0 },
    printers: floor.fixtures
      .filter((fixture) => fixture.kind === 'printer')
      .map(({ x, z }) => ({ x, z, status: 'working', breaksIn: 0 })),
    cabinets: floor.fixtures.filter((fixture) => fixture.kind === 'cabinet'),
    interns: Array.from({ length: atMost }, (_, index) => ({
      x: 0,
      z: 0,
      status: 'away',
      timer: Math.max(1, (index - atFirst + 1) * oneMoreEvery),
      velocityX: 0,
      velocityZ: 0,
    })),
    breakdownStream: createStream(seed, 'breakdowns'),
    internStream: createStream(seed, 'interns'),
    overtime: rules.overtime && createOvertime(rules.overtime, floor, seed),
    step: 0,
    nextBreakdownAt: rules.breakdowns.firstAt,
    queue: 0,
  };
}
