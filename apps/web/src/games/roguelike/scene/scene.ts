import { dispatch, type Reactions, type Run } from '@out-of-order/engine';
import type { RoguelikeEvent, RoguelikeEvents, RoguelikeState, Size } from '@out-of-order/games/roguelike';
import { printSize } from '@out-of-order/games/roguelike';
import { Vector3 } from 'three';
import { GhostActor } from '../../../office/people/ghost-actor.ts';
import { type Costume, hero } from '../../../office/people/hero.ts';
import { WALL_HEIGHT } from '../../../office/wall.ts';
import type { GameScene } from '../../../play/game-client.ts';
import type { Actor, Shown } from '../../../play/mechanic-view.ts';
import { Diorama, disposeScenery } from '../../../stage/diorama.ts';
import { approach, type Vec3 } from '../../../stage/maths.ts';
import type { Cast, Views } from '../mechanics/view.ts';
import { lift } from '../models/lift.ts';
import { above, lookOf } from '../moves.ts';
import type { OutlookOf } from '../outlook.ts';
import { FloorMarks } from './floor-marks.ts';
import { HERO_SIZE, HeroActor } from './hero-actor.ts';
import { LevelSet } from './level-set.ts';
import { LIFT_OFFSET, LiftActor, RIDE_SECONDS } from './lift-actor.ts';
import { Machines } from './machines.ts';
import { CAMERA_PITCH, CAMERA_YAW } from './piece.ts';
import { Props } from './props.ts';
import { type Look, MARGIN } from './room.ts';

/** In pixels to a tile. */
const ZOOM = { leastZoom: 28, closeZoom: 48 } as const;

export interface SceneParts {
  readonly views: Views;
  readonly outlookOf: OutlookOf;
  /** It is asked every frame, since a look may arrive late. */
  lookOn(floor: number): Look;
}

interface Showing extends Cast {
  readonly level: string;
  /** Those of the run's mechanics. */
  readonly actors: readonly Actor[];
}

/** Draws what every night has: the room, the player, the cabinets and the lift. The rest is up to the mechanics' views. */
export class NightScene implements GameScene<RoguelikeState, RoguelikeEvent> {
  // Actors keep their daytime colours, so the night costs no legibility. The scenery is tinted instead.
  readonly diorama = new Diorama({
    yaw: CAMERA_YAW,
    pitch: CAMERA_PITCH,
    sky: { colour: '#e6e8ff', bounce: '#b8b0e8', power: 2.3 },
    sun: { colour: '#e4ecff', power: 1.1, from: [-0.45, 1, 0.5] },
  });

  readonly #parts: SceneParts;
  readonly #marks = new FloorMarks(this.diorama);
  readonly #props = new Props(this.diorama);
  readonly #heroes = this.diorama.instanced(hero, { capacity: 2, role: 'actor', isPickable: true });
  readonly #hero: HeroActor;
  readonly #lift: LiftActor;
  readonly #ghost = new GhostActor(this.diorama, CAMERA_YAW, HERO_SIZE);
  #run: Shown<RoguelikeState>;
  #showing: Showing;
  /** What the room was built from. */
  #room: { readonly look: Look; readonly size: Size } | undefined;
  /** Those that have been built at that size. */
  readonly #rooms = new Map<Look, ReturnType<Look>>();
  #rival: { readonly run: Pick<Run<RoguelikeState>, 'state' | 'isOver'>; readonly position: Vector3 } | undefined;
  /** The state whose marks are on the floor. An event unsets it, because a step changes a state in place. */
  #marked: RoguelikeState | undefined;

  readonly #reactions: Reactions<RoguelikeEvents> = {
    'player-moved': (move, tile) => this.#hero.hop(above(this.#run.state.rules, tile), lookOf(move)),
    'enemy-attacked': (enemy) => {
      this.#showing.machines.at(enemy)?.attack(this.#playerAt());
      this.#hero.getHit();
    },
    'level-reached': () => {
      const { rules, level } = this.#run.state;
      this.#showing = this.#setUpLevel({ springsUp: true });
      this.#lift.rideTo(above(rules, level.exit));
      this.#hero.arrive(this.#playerAt(), RIDE_SECONDS);
      this.diorama.shift(1.6);
    },
    'blocked-by-edge': (move) => this.#hero.bump(lookOf(move)),
    'blocked-by-wall': (move) => this.#hero.bump(lookOf(move)),
    'blocked-by-enemy': (move) => this.#hero.bump(lookOf(move)),
  };

  constructor(state: RoguelikeState, parts: SceneParts) {
    this.#parts = parts;
    this.#hero = new HeroActor(this.#heroes.add(), this.#props);
    this.#lift = new LiftActor(this.diorama.instanced(lift, { capacity: 2, role: 'effect' }), this.#heroes.add());
    this.#run = { state };
    this.#showing = this.#cutToLevel();
  }

  show(run: Shown<RoguelikeState>): void {
    this.#run = run;
    this.#showing = this.#cutToLevel();
    this.#rival = undefined;
  }

  showRival(run: Pick<Run<RoguelikeState>, 'state' | 'isOver'>): void {
    this.#rival = { run, position: new Vector3(...above(run.state.rules, run.state.player)) };
  }

  react(event: RoguelikeEvent, subject: number, amount: number): void {
    this.#marked = undefined;
    dispatch(this.#reactions, event, subject, amount);
    for (const { on = {} } of this.#showing.actors) dispatch(on, event, subject, amount);
  }

  dress(costume: Costume | undefined): void {
    this.#heroes.reshape((kit) => hero(kit, undefined, costume));
  }

  end(): void {
    this.#hero.fallAsleep();
  }

  celebrate(): void {
    this.#props.celebrate(this.#playerAt(1), 2);
  }

  update(blend: number, elapsed: number): void {
    const { state } = this.#run;
    this.#buildRoom(state);
    if (state !== this.#marked) this.#catchUp(state);
    const { set, machines, actors } = this.#showing;
    this.#hero.update(elapsed);
    set.update(elapsed);
    machines.update(set, this.#hero.piece.position, elapsed);
    for (const actor of actors) actor.update?.(blend, elapsed);
    this.#lift.update(elapsed);
    this.#marks.update(elapsed);
    this.#props.update(elapsed);
    this.#ghost.update(this.#followRival(elapsed), false, elapsed);
  }

  /** A state that was swapped in can have the player on another tile or level, with no event to say so. */
  #catchUp(state: RoguelikeState): void {
    const here = this.#playerAt();
    if (nameLevel(state) !== this.#showing.level) this.#showing = this.#cutToLevel();
    if (!this.#hero.piece.isBoundFor(here)) this.#hero.arrive(here);
    this.#marks.show(state, this.#parts.outlookOf(state));
    this.diorama.focus = { ...ZOOM, point: this.diorama.project(here) };
    this.#marked = state;
  }

  #playerAt(height = 0): Vec3 {
    return above(this.#run.state.rules, this.#run.state.player, height);
  }

  /** Shows the state's level at once, with no ride in the lift. */
  #cutToLevel(): Showing {
    const { rules, level } = this.#run.state;
    this.#buildRoom(this.#run.state);
    this.#hero.arrive(this.#playerAt());
    this.#lift.waitBeside(above(rules, level.exit));
    this.#marked = undefined;
    return this.#setUpLevel({ springsUp: false });
  }

  #setUpLevel(entrance: { springsUp: boolean }): Showing {
    const [run, props] = [this.#run, this.#props];
    const { state } = run;
    props.clear();
    this.#marks.startLevel(above(state.rules, state.level.exit));
    const cast: Cast = {
      props,
      set: new LevelSet(state, entrance),
      machines: new Machines(run, props),
      hero: this.#hero,
      lift: this.#lift,
    };
    const actors = this.#parts.views.createActors(run, cast);
    cast.set.addCabinets(state, props, this.#marks);
    return { ...cast, actors, level: nameLevel(state) };
  }

  /** A rival is seen only on the same floor. */
  #followRival(elapsed: number): Vector3 | undefined {
    if (!this.#rival) return undefined;
    const { run, position } = this.#rival;
    const isHere = !run.isOver && run.state.level.number === this.#run.state.level.number;
    position.lerp(new Vector3(...above(run.state.rules, run.state.player)), isHere ? approach(0, 1, 18, elapsed) : 1);
    return isHere ? position : undefined;
  }

  /** A room is slow to build, so each look's is kept for as long as the floor has the same size. */
  #buildRoom({ rules: size, level }: RoguelikeState): void {
    const { rows, columns } = size;
    const [look, built] = [this.#parts.lookOn(level.number), this.#room];
    const isSameSize = built?.size.rows === rows && built.size.columns === columns;
    if (isSameSize && built.look === look) return;
    if (!isSameSize) {
      for (const room of this.#rooms.values()) disposeScenery(room.scenery);
      this.#rooms.clear();
    }
    this.#room = { look, size };
    const room = this.#rooms.get(look) ?? look(size);
    this.#rooms.set(look, room);
    const { scenery, backdrop } = room;
    this.diorama.swapScenery(scenery);
    this.diorama.backdrop = backdrop;
    this.diorama.aimSun([columns / 2, 0, rows / 2], 0.8 * Math.max(columns, rows));
    this.diorama.keepInView([
      [-MARGIN.left, WALL_HEIGHT, -MARGIN.back],
      [-MARGIN.left, 0, rows + 0.2],
      [columns, WALL_HEIGHT, -MARGIN.back],
      [columns + LIFT_OFFSET + 0.1, 0, 0],
      [columns + LIFT_OFFSET + 0.1, -0.2, rows],
    ]);
  }
}

/** These settle everything on a level that does not move. */
function nameLevel({ rules, seed, level }: RoguelikeState): string {
  return `${printSize(rules)} ${seed} ${level.number}`;
}
