// Turns a puzzle's drawing into its rules and its level.
import type { NamedMechanic } from '@out-of-order/engine';
import type { Enemy, EnemyKind } from '../arcade.ts';
import { bareLevel } from '../generate.ts';
import { moveTowards } from '../grid.ts';
import type { AnyMechanic } from '../mechanic.ts';
import { chasers } from '../mechanics/chasers.ts';
import { puddles } from '../mechanics/cooler.ts';
import { copier } from '../mechanics/copier.ts';
import { type SnackKind, snacks } from '../mechanics/snacks.ts';
import { vending } from '../mechanics/vending.ts';
import { createEnemy } from '../night.ts';
import { OVERTIME_2 } from '../overtime.ts';
import { badgeDoor } from './mechanics/badge-door.ts';
import { homing, homingCooler, homingShredder, homingVacuum } from './mechanics/homing.ts';
import { lastLift } from './mechanics/last-lift.ts';
import { powerSwitch, sharePower } from './mechanics/power-switch.ts';
import { shelves } from './mechanics/shelves.ts';
import type { PuzzleLevel, PuzzleRules } from './state.ts';

const [START, EXIT, FLOOR, CABINET] = '@E.#';
const [VENDING, DOCK, DOOR, PLATE, SHELF, SWITCH] = '$zD_F!';
const SNACKS: Readonly<Record<string, SnackKind>> = { c: 'coffee', d: 'doughnut', p: 'pizza' };
const MACHINES: Readonly<Record<string, EnemyKind>> = { v: 'vacuum', S: 'shredder', W: 'cooler', C: 'copier' };
const WALLS = [CABINET, 'C', VENDING, DOOR, SHELF];

/** In the order in which they act, each with the symbols that bring it into a puzzle. */
const BROUGHT_BY: readonly (readonly [NamedMechanic, symbols: string])[] = [
  [puddles, 'W'],
  [snacks, 'cdp'],
  [chasers, 'vSWz'],
  [homing, 'vSWz'],
  [homingVacuum, 'vz'],
  [homingShredder, 'S'],
  [homingCooler, 'W'],
  [copier, 'C'],
  [vending, '$'],
  [shelves, 'F'],
  [badgeDoor, 'D_'],
  [powerSwitch, '!'],
  [lastLift, 'E'],
];

/** Every mechanic that a puzzle may list. */
export const PUZZLE_MECHANICS = BROUGHT_BY.map(([mechanic]) => mechanic as AnyMechanic);

/** Far more than any puzzle's energy allows, since every move costs some. */
const STEP_CAP = 200;

/** Prices and damage are Overtime's. It throws if the drawing cannot be played, and says why. */
export function definePuzzle(startingEnergy: number, drawing: string): PuzzleRules {
  const floorPlan = drawing.trim().split(/\s+/);
  const symbols = [...floorPlan.join('')];
  const problem = problemWith(floorPlan);
  if (problem) throw new RangeError(`A puzzle cannot be played: ${problem}.\n${floorPlan.join('\n')}`);
  return {
    ...(OVERTIME_2 as PuzzleRules),
    mechanics: BROUGHT_BY.filter(([, by]) => symbols.some((symbol) => by.includes(symbol))).map(([{ name }]) => name),
    stepCap: STEP_CAP,
    rows: floorPlan.length,
    columns: symbols.length / floorPlan.length,
    snacks: { ...OVERTIME_2.snacks, mix: symbols.flatMap((symbol) => SNACKS[symbol] ?? []) },
    floorPlan,
    startingEnergy,
  };
}

function problemWith(floorPlan: readonly string[]): string | undefined {
  const symbols = [...floorPlan.join('')];
  const count = (wanted: string | undefined): number => symbols.filter((symbol) => symbol === wanted).length;
  const known = [START, FLOOR, CABINET, ...BROUGHT_BY.map(([, by]) => by)].join('');
  const stranger = symbols.find((symbol) => !known.includes(symbol));
  if (stranger) return `"${stranger}" stands for nothing`;
  if (floorPlan.some((row) => row.length !== floorPlan[0]?.length)) return 'its rows differ in length';
  if (count(START) !== 1) return 'it needs one start';
  if (count(EXIT) !== 1 || !floorPlan.some((row) => row.at(-1) === EXIT))
    return 'it needs one exit, in the last column';
  if (count(DOOR) !== count(PLATE)) return 'a door and its plate come together';
  const repeated = [VENDING, DOOR, SWITCH].find((symbol) => count(symbol) > 1);
  return repeated && `it has more than one "${repeated}"`;
}

/** Machines act in reading order. A copier starts aimed at the player, and a switch with the shredders asleep. */
export function layOut(rules: PuzzleRules): PuzzleLevel {
  const symbols = [...rules.floorPlan.join('')];
  const tilesOf = (wanted: string | undefined): number[] =>
    symbols.flatMap((symbol, tile) => (symbol === wanted ? tile : []));
  const kindsOf = <Kind>(kinds: Readonly<Record<string, Kind>>): { kind: Kind; tile: number }[] =>
    symbols.flatMap((symbol, tile) => (kinds[symbol] ? { kind: kinds[symbol], tile } : []));
  const [start = 0, exit = 0, plate = 0] = [START, EXIT, PLATE].flatMap(tilesOf);
  const walls = Uint8Array.from(symbols, (symbol) => Number(WALLS.includes(symbol)));

  const pieces = {
    enemies: kindsOf(MACHINES).map(
      ({ kind, tile }) => createEnemy(kind, tile, { aim: moveTowards(rules, tile, start) }) as Enemy,
    ),
    snacks: kindsOf(SNACKS),
    hasEaten: false,
    puddles: [],
    hasSplashed: false,
    vending: tilesOf(VENDING).map((tile) => ({ tile, gain: OVERTIME_2.vending.firstGain, docks: tilesOf(DOCK) }))[0],
    shelves: tilesOf(SHELF),
    door: tilesOf(DOOR).map((tile) => ({ tile, plate, isOpen: false }))[0],
    powerSwitch: tilesOf(SWITCH).map((tile) => ({ tile, asleep: homingShredder.name }))[0],
  };
  const level = { ...bareLevel({ walls, start, exit }, 0, 1, {}), ...pieces };
  sharePower(level);
  return level;
}
