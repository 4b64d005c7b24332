// What a bot in a shift knows: the jobs that are open, and the best way to each by way of the item that it needs.
import { pickMechanics } from '@out-of-order/engine';
import { type Point, TILE, tileAt } from '../floor.ts';
import { NONE } from '../inputs.ts';
import type { Advice, AnyMechanic, Burst, Chore, Source } from '../mechanic.ts';
import type { Walker } from '../movement.ts';
import { type Item, itemOf, type Office, type Player, playerSpeed } from '../office.ts';
import { FloorMap, type Goal, gapTo, type TileRoute } from './floor-map.ts';
import { nameOfPassage, type Passage, passageFor, passageWith, type Runner } from './gates.ts';
import { steerBy } from './steer.ts';
import { Teamwork } from './teamwork.ts';

/** What a tile costs somebody who will not use it. They cross it only where there is no fair way round. */
const SHUNNED = 6;

export interface ShiftSeating {
  /** Those that the rules may list. */
  readonly mechanics: readonly AnyMechanic[];
  /** The first when left out. */
  readonly seat?: number;
  /** A mechanic whose help the bot goes without, along with that of any which need it. */
  readonly avoids?: string;
  /** The printers that the bot looks after, by their places in reading order. Left out, it is all of them. */
  readonly minds?: readonly number[];
}

export interface Job extends Chore {
  /** Steps until it can be done. */
  readonly readyIn: number;
}

export class ShiftPlanner {
  readonly player: Player;
  readonly #state: Office;
  readonly #teamwork: Teamwork;
  readonly #minds: ShiftSeating['minds'];
  /** The advice of every mechanic, of those that the bot uses, and of the one that it avoids. */
  readonly #advice: readonly Advice<Office>[];
  readonly #used: readonly Advice<Office>[];
  readonly #avoided: Advice<Office> | undefined;
  readonly #layouts = new Map<string, { readonly map: FloorMap; readonly routes: Map<string, TileRoute> }>();
  #layout = '';
  #passage = passageWith([], () => true);
  /** The last burst that the bot was offered. One that never asks for bursts counts on none. */
  #burst: Burst | undefined;
  #sources: readonly Source[] = [];
  /** One decision asks for each of these many times. */
  readonly #routesToJobs = { direct: new Map<object, TileRoute>(), fetching: new Map<object, TileRoute>() };

  constructor(state: Office, { mechanics, seat = 0, avoids, minds }: ShiftSeating) {
    const player = state.players[seat];
    if (!player) throw new RangeError(`There is no seat ${seat} among ${state.players.length}, counted from 0.`);
    const listed = pickMechanics(mechanics, state.rules.mechanics);
    this.player = player;
    this.#state = state;
    this.#teamwork = new Teamwork(state, player);
    this.#minds = minds;
    this.#advice = listed.flatMap(({ advice }) => advice ?? []);
    this.#avoided = listed.find(({ name }) => name === avoids)?.advice;
    this.#used = listed
      .filter(({ name, needs = [] }) => ![name, ...needs].some((each) => each === avoids))
      .flatMap(({ advice }) => advice ?? []);
  }

  /** Takes in the floor as it is now, and gives the jobs that are open and no teammate's. It comes first in each decision. */
  look(): Job[] {
    const { player } = this;
    const state = this.#state;
    const wrenches = [...state.cabinets, ...this.#used.flatMap((advice) => advice.wrenches?.(state) ?? [])];
    this.#layout = this.#advice.map((advice) => advice.layout?.(state, player)).join();
    this.#judgeGates();
    for (const routes of Object.values(this.#routesToJobs)) routes.clear();
    this.#sources = [
      ...wrenches.map(({ x, z }): Source => ({ x, z, item: 'wrench' })),
      ...this.#used.flatMap((advice) => advice.sources?.(state, player) ?? []),
    ];
    const fixes = state.printers
      .filter(({ status }, index) => status !== 'working' && (this.#minds?.includes(index) ?? true))
      .map((printer): Job => {
        const { x, z, needs, status, breaksIn } = printer;
        const worth = this.#advice.reduce((sum, advice) => sum + (advice.worthOf?.(state, printer) ?? 0), 0);
        return { x, z, needs, worth, isObvious: status === 'broken', readyIn: status === 'broken' ? 0 : breaksIn };
      });
    const chores = this.#used.flatMap((advice) => advice.chores?.(state, player) ?? []);
    return this.#teamwork.unclaimed(
      [...fixes, ...chores.map((chore) => ({ ...chore, readyIn: 0 }))],
      (job, who, from) => this.routeTo(job, itemOf(who)).distanceFrom(from),
    );
  }

  threats(): Walker[] {
    const state = this.#state;
    return this.#advice.flatMap((advice) => [
      ...(advice.threats?.(state) ?? []),
      ...(advice.bystanders?.(state) ?? []),
    ]);
  }

  boosts(): Readonly<Point>[] {
    return this.#used.flatMap((advice) => advice.boosts?.(this.#state) ?? []);
  }

  bursts(): Burst[] {
    const bursts = this.#used.flatMap((advice) => advice.burst?.(this.#state, this.player) ?? []);
    this.#burst = bursts[0] ?? this.#burst;
    return bursts;
  }

  /** The way to a job, by way of a source unless `held` is what it needs. */
  routeTo(job: Omit<Chore, 'worth'>, held: Item | undefined): TileRoute {
    const lacks = job.needs !== held && job.needs;
    const routes = this.#routesToJobs[lacks ? 'fetching' : 'direct'];
    const route = routes.get(job) ?? (lacks ? this.routeToItem(lacks, job) : this.#route([this.#goalOf(job)]));
    routes.set(job, route);
    return route;
  }

  /** The way to an item, from the source that lies best for the place that it is then taken to. */
  routeToItem(item: Item, then: Omit<Chore, 'worth'>): TileRoute {
    return this.routeVia(
      this.#sources.filter((source) => source.item === item),
      then,
    );
  }

  routeVia(places: readonly Readonly<Point>[], then: Omit<Chore, 'worth'>): TileRoute {
    return this.#route(
      places.map((place) => this.#goalOf(place)),
      this.#goalOf(then),
    );
  }

  /** What a route costs somebody who has just done a job. */
  costAfter(job: Chore, route: TileRoute): number {
    return Math.min(
      ...this.#current()
        .map.tilesAt(this.#goalOf(job))
        .map((tile) => route.costFrom(tile)),
    );
  }

  /** The input that follows a route until the next decision. */
  steer(route: TileRoute, held: number, threats: readonly Walker[] = []): number {
    const { goal } = route.nextFrom(this.player);
    if (!goal) return NONE;
    const remaining = (body: Readonly<Point>): number => {
      const gap = gapTo(goal, body);
      return gap > 0 ? TILE / 8 + gap : 0;
    };
    return steerBy(this.#state, this.player, remaining, held, threats, (body) => {
      for (const advice of this.#advice) advice.carry?.(this.#state, body);
    });
  }

  get held(): Item | undefined {
    return itemOf(this.player);
  }

  /** Adds to the layout the gates that the bot can get through. */
  #judgeGates(): void {
    const { player } = this;
    const state = this.#state;
    const gates = this.#advice.flatMap((advice) => advice.gates?.(state) ?? []);
    if (gates.length === 0) return;
    const layout = this.#layout;
    const adopt = (passage: Passage): void => {
      this.#passage = passage;
      this.#layout = `${layout} ${nameOfPassage(passage)}`;
    };
    if (this.#avoided?.gates) {
      // One who has strayed into a doorway still has to leave it.
      adopt(passageWith(gates, (tile) => tile === tileAt(state.floor, player)));
      return;
    }
    adopt(passageWith(gates, () => true));
    const { speed, lasts } = this.#burst ?? { speed: 0, lasts: 0 };
    const gain = Math.max(0, speed - player.walkingSpeed);
    const burstLeft = player.dashReadyIn === 0 ? lasts : player.dashingFor;
    const range = TILE / 2 + state.rules.bodyRadius;
    const runner: Runner = {
      body: player,
      reachNow: (steps) => steps * playerSpeed(state.rules, player) + gain * Math.min(steps, burstLeft),
      reachAtBest: (steps) => steps * player.walkingSpeed + gain * lasts,
      routeTo: ({ leaves }) => this.#route(leaves.map(({ x, z }) => ({ x, z, range }))),
    };
    adopt(passageFor(runner, gates, state.floor));
  }

  #goalOf({ x, z, isStoodOn }: Omit<Chore, 'worth'>): Goal {
    const { bodyRadius, reach } = this.#state.rules;
    return { x, z, range: isStoodOn ? TILE / 4 : TILE / 2 + bodyRadius + reach };
  }

  #route(goals: readonly Goal[], then?: Goal): TileRoute {
    const { map, routes } = this.#current();
    // Something that moves is routed to afresh at each quarter of a tile.
    const keyOf = ({ x, z, range }: Goal): string =>
      `${Math.floor((4 * x) / TILE)} ${Math.floor((4 * z) / TILE)} ${range}`;
    const key = `${goals.map(keyOf)}>${then && keyOf(then)}`;
    const route = routes.get(key) ?? map.routeTo(goals, then && this.#route([then]));
    routes.set(key, route);
    return route;
  }

  #current(): { readonly map: FloorMap; readonly routes: Map<string, TileRoute> } {
    const layout = this.#layouts.get(this.#layout) ?? { map: this.#survey(), routes: new Map() };
    this.#layouts.set(this.#layout, layout);
    return layout;
  }

  #survey(): FloorMap {
    const state = this.#state;
    const shunned = new Set(this.#avoided?.shortcuts?.(state, this.player).map(({ from }) => from));
    const crossing = (tile: number, dx: number, dz: number): number | undefined => {
      const isClear = this.#passage.isClear.get(tile);
      if (isClear !== undefined) return isClear ? 1 : Infinity;
      let pace = shunned.has(tile) ? SHUNNED : undefined;
      for (const advice of this.#advice) {
        const own = advice.crossing?.(state, tile, dx, dz);
        if (own !== undefined) pace = (pace ?? 1) * (advice === this.#avoided && own < 1 ? SHUNNED : own);
      }
      return pace;
    };
    const shortcuts = this.#used.flatMap((advice) => advice.shortcuts?.(state, this.player) ?? []);
    const { speed } = state.rules.player;
    return new FloorMap(state.floor, crossing, [
      ...shortcuts.map(({ from, to, steps }) => ({ from, to, cost: Math.max(1, steps) * speed })),
      ...this.#passage.runs,
    ]);
  }
}
