// What every run of Printer Panic has, whatever its mechanics: a floor, players, printers and cabinets.
import type { BaseRules } from '@out-of-order/engine';
import {
  type Floor,
  fixturesOf,
  isShorterThan,
  type Legend,
  type Place,
  type Point,
  parseFloor,
  TILE,
} from './floor.ts';
import type { FloorGenerator } from './floor-generator.ts';
import { DOWN, NONE } from './inputs.ts';

/** Times are in steps, lengths in floor units (`TILE` to a tile), and speeds in units a step. */
export interface OfficeRules extends BaseRules {
  /** By name, in the order in which they act. Each finds its figures beside these. */
  readonly mechanics: readonly string[];
  readonly seats: number;
  /** Drawn with the symbols that `parseFloor` reads. */
  readonly floorPlan: readonly string[];
  /** What the plan's other symbols are to a body. It is gathered from the mechanics. */
  readonly legend?: Legend;
  /** The free tile in front of the lift, if the floor has one. */
  readonly door?: Place;
  /** Makes the plan that a daily challenge is played on instead. */
  readonly dailyFloor?: FloorGenerator;
  /** Half the width of anybody. */
  readonly bodyRadius: number;
  /** How far beyond the body a fixture counts as touched. */
  readonly reach: number;
  readonly player: {
    readonly speed: number;
    readonly slowedSpeed: number;
    readonly slowedFor: number;
    /** A body that catches a corner by at most this much is steered round it. */
    readonly cornerSlip: number;
  };
}

/** What a printer may need in place of a wrench. */
export type Supply = 'toner' | 'paper';
export type Item = 'wrench' | Supply;

/** Timers count the steps that are left. A field that no listed mechanic sets keeps its first value. */
export interface Player extends Point {
  /** The player's place in the list, by which events name them. */
  readonly seat: number;
  /** How they move in this step. It starts as what they asked for, and mechanics may overrule it. */
  readonly stride: { direction: number; speed: number };
  /** The direction in which they last moved. */
  facing: number;
  /** Their speed when nothing slows them. */
  walkingSpeed: number;
  /** A player carries one item at most. `itemOf` and `setItem` treat these two fields as one. */
  hasWrench: boolean;
  supply: Supply | undefined;
  slowedFor: number;
  heldFor: number;
  boostedFor: number;
  dashingFor: number;
  dashReadyIn: number;
  isOnWetFloor: boolean;
  isSliding: boolean;
}

export interface Printer extends Readonly<Point> {
  status: 'working' | 'sputtering' | 'broken';
  /** Steps until a sputtering printer breaks. */
  breaksIn: number;
  /** What will mend it. */
  needs: Item;
  /** Without power it prints nothing, and its fault does not fill the queue. `setPower` changes it. */
  isPowered: boolean;
}

/** Each mechanic adds its own piece of state beside these fields. */
export interface Office<Figures = unknown> {
  readonly rules: OfficeRules & Figures;
  readonly floor: Floor;
  readonly players: readonly Player[];
  /** The first of `players`. */
  readonly player: Player;
  readonly printers: readonly Printer[];
  /** How many printers have each status, so that most steps need not look at any. `setStatus` keeps it. */
  readonly tally: Record<Exclude<Printer['status'], 'working'>, number>;
  /** How many of the broken printers have no power. */
  brokenUnpowered: number;
  readonly cabinets: readonly Readonly<Point>[];
  step: number;
  /** A bit for each listed mechanic whose hooks are left out for now: see `sleep`. */
  asleep: number;
  /** Set by the mechanic that ends the run. */
  hasEnded: boolean;
}

export function createOffice(rules: OfficeRules): Office {
  const floor = parseFloor(rules.floorPlan, rules.legend);
  const players = floor.starts.slice(0, rules.seats).map(
    ({ x, z }, seat): Player => ({
      x,
      z,
      seat,
      stride: { direction: NONE, speed: 0 },
      facing: DOWN,
      walkingSpeed: rules.player.speed,
      hasWrench: false,
      supply: undefined,
      slowedFor: 0,
      heldFor: 0,
      boostedFor: 0,
      dashingFor: 0,
      dashReadyIn: 0,
      isOnWetFloor: false,
      isSliding: false,
    }),
  );
  return {
    rules,
    floor,
    players,
    player: players[0] as Player,
    printers: fixturesOf(floor, 'printer').map(({ x, z }) => ({
      x,
      z,
      status: 'working',
      breaksIn: 0,
      needs: 'wrench',
      isPowered: true,
    })),
    tally: { sputtering: 0, broken: 0 },
    brokenUnpowered: 0,
    cabinets: fixturesOf(floor, 'cabinet'),
    step: 0,
    asleep: 0,
    hasEnded: false,
  };
}

/** Leaves a mechanic that has nothing to do out of every step, until another one wakes it. */
export function sleep(state: Office, mechanic: string): void {
  state.asleep |= 1 << state.rules.mechanics.indexOf(mechanic);
}

export function wake(state: Office, mechanic: string): void {
  state.asleep &= ~(1 << state.rules.mechanics.indexOf(mechanic));
}

export function setStatus(state: Office, printer: Printer, status: Printer['status']): void {
  const { tally } = state;
  if (!printer.isPowered) state.brokenUnpowered += Number(status === 'broken') - Number(printer.status === 'broken');
  if (printer.status !== 'working') tally[printer.status]--;
  if (status !== 'working') tally[status]++;
  printer.status = status;
}

export function setPower(state: Office, printer: Printer, isPowered: boolean): void {
  if (printer.status === 'broken') state.brokenUnpowered += Number(printer.isPowered) - Number(isPowered);
  printer.isPowered = isPowered;
}

export function itemOf({ hasWrench, supply }: Player): Item | undefined {
  return hasWrench ? 'wrench' : supply;
}

export function setItem(player: Player, item: Item | undefined): void {
  player.hasWrench = item === 'wrench';
  player.supply = item === 'wrench' ? undefined : item;
}

export function playerSpeed(rules: OfficeRules, player: Player): number {
  return player.slowedFor > 0 ? rules.player.slowedSpeed : player.walkingSpeed;
}

/** Stops a player where they are, even in the middle of a dash. */
export function hold(player: Player, steps: number): void {
  player.heldFor = steps;
  player.dashingFor = 0;
}

export function touches(body: Readonly<Point>, fixture: Readonly<Point>, rules: OfficeRules): boolean {
  return isInReach(body.x - fixture.x, body.z - fixture.z, rules);
}

/** Loops that run on every step call this directly: it is quicker than `touches`, which meets every kind of body. */
export function isInReach(dx: number, dz: number, rules: OfficeRules): boolean {
  const range = (TILE >> 1) + rules.bodyRadius + rules.reach;
  return Math.abs(dx) <= range && Math.abs(dz) <= range;
}

/** The player in the lowest seat who is within `distance` of a point. */
export function playerWithin(players: readonly Player[], x: number, z: number, distance: number): Player | undefined {
  for (let seat = 0; seat < players.length; seat++) {
    const player = players[seat] as Player;
    if (isShorterThan(x - player.x, z - player.z, distance)) return player;
  }
  return undefined;
}
