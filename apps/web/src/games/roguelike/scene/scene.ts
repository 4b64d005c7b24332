import type { Run } from '@out-of-order/engine';
import type { RoguelikeEvent, RoguelikeState, Size } from '@out-of-order/games/roguelike';
import { printSize } from '@out-of-order/games/roguelike';
import { Vector3 } from 'three';
import { GhostActor } from '../../../office/people/ghost-actor.ts';
import { hero } from '../../../office/people/hero.ts';
import { SPRAYS } from '../../../office/sprays.ts';
import { WALL_HEIGHT } from '../../../office/wall.ts';
import type { GameScene } from '../../../play/game-client.ts';
import type { Shown } from '../../../play/mechanic-view.ts';
import { Diorama } from '../../../stage/diorama.ts';
import { approach } from '../../../stage/maths.ts';
import { lift } from '../models/lift.ts';
import { above, lookOf } from '../moves.ts';
import { FloorMarks } from './floor-marks.ts';
import { HERO_SIZE, HeroActor } from './hero-actor.ts';
import { LevelSet } from './level-set.ts';
import { LIFT_OFFSET, LiftActor, RIDE_SECONDS } from './lift-actor.ts';
import { MachineActor } from './machine-actor.ts';
import { CAMERA_YAW } from './piece.ts';
import { Props } from './props.ts';
import { buildRoom, MARGIN } from './room.ts';

/** High, so that little is hidden behind anything. */
const CAMERA_PITCH = 0.88;
/** In pixels to a tile. */
const ZOOM = { leastZoom: 28, closeZoom: 48 } as const;

/** Draws a run from its state, and turns its events into motion. */
export class NightScene implements GameScene<RoguelikeState, RoguelikeEvent> {
  // Actors keep their daytime colours, so the night costs no legibility. The scenery is tinted instead.
  readonly diorama = new Diorama({
    yaw: CAMERA_YAW,
    pitch: CAMERA_PITCH,
    sky: { colour: '#e6e8ff', bounce: '#b8b0e8', power: 2.3 },
    sun: { colour: '#e4ecff', power: 1.1, from: [-0.45, 1, 0.5] },
  });

  readonly #props = new Props(this.diorama);
  readonly #marks = new FloorMarks(this.#props);
  readonly #hero: HeroActor;
  readonly #lift: LiftActor;
  #state: RoguelikeState;
  #set: LevelSet;
  readonly #ghost = new GhostActor(this.diorama, CAMERA_YAW, HERO_SIZE);
  #rival: { readonly run: Pick<Run<RoguelikeState>, 'state' | 'isOver'>; readonly position: Vector3 } | undefined;
  #areMarksStale = true;

  constructor(state: RoguelikeState) {
    const heroes = this.diorama.instanced(hero, { capacity: 2, role: 'actor' });
    this.#hero = new HeroActor(heroes.add(), this.#props.air);
    this.#lift = new LiftActor(this.diorama.instanced(lift, { capacity: 2, role: 'effect' }), heroes.add());
    this.#state = state;
    this.#set = new LevelSet(state, this.#props, { springsUp: false });
    this.#build(state.rules);
    this.show({ state });
  }

  show({ state }: Shown<RoguelikeState>): void {
    const { rules, level, player } = state;
    if (printSize(rules) !== printSize(this.#state.rules)) this.#build(rules);
    this.#state = state;
    this.#props.air.clear();
    this.#set = new LevelSet(state, this.#props, { springsUp: false });
    this.#hero.arrive(above(rules, player));
    this.#lift.waitBeside(above(rules, level.exit));
    this.#areMarksStale = true;
    this.#rival = undefined;
  }

  showRival(run: Pick<Run<RoguelikeState>, 'state' | 'isOver'>): void {
    this.#rival = { run, position: new Vector3(...above(run.state.rules, run.state.player)) };
  }

  react(event: RoguelikeEvent, subject: number, amount: number): void {
    const { rules, level, player } = this.#state;
    const { machines, snacks } = this.#set;
    const here = above(rules, player);
    const { dx, dz } = lookOf(subject);
    this.#areMarksStale = true;

    switch (event) {
      case 'player-moved':
        this.#hero.hop(here, dx, dz);
        break;
      case 'snack-taken':
        snacks[subject]?.take();
        break;
      case 'enemy-attacked':
        machines[subject]?.attack(here);
        this.#hero.getHit();
        break;
      case 'copier-fired':
        machines[subject]?.fire(this.#state, amount);
        break;
      case 'enemy-woken':
        machines.push(
          ...level.enemies.slice(machines.length).map((enemy) => new MachineActor(enemy, rules, this.#props)),
        );
        this.#props.air.puffs.emit(SPRAYS.poof, 6, ...above(rules, amount, 0.3));
        break;
      case 'enemy-stunned':
        machines[subject]?.sputter();
        break;
      case 'machine-vended':
        this.#set.overtime.vend();
        break;
      case 'puddle-splashed':
        this.#props.air.puffs.emit(SPRAYS.splash, 14, ...here);
        break;
      case 'perk-taken':
      case 'perk-used':
        this.#props.air.sparks.emit(SPRAYS.glint, 8, ...above(rules, player, 0.7));
        break;
      case 'enemy-displaced':
      case 'enemy-moved':
      case 'enemy-sidestepped':
        machines[subject]?.move();
        break;
      case 'enemy-stayed':
        machines[subject]?.strain();
        break;
      case 'level-reached':
        this.#set = new LevelSet(this.#state, this.#props, { springsUp: true });
        this.#lift.rideTo(above(rules, level.exit));
        this.#hero.arrive(here, RIDE_SECONDS);
        this.diorama.shift(1.6);
        break;
      case 'blocked-by-edge':
      case 'blocked-by-wall':
      case 'blocked-by-enemy':
        this.#hero.bump(dx, dz);
        break;
    }
  }

  end(): void {
    this.#hero.fallAsleep();
  }

  celebrate(): void {
    this.#props.air.celebrate(above(this.#state.rules, this.#state.player, 1), 2);
  }

  update(_blend: number, elapsed: number): void {
    const { rules, player } = this.#state;
    if (this.#areMarksStale) {
      this.#marks.show(this.#state);
      this.diorama.focus = { ...ZOOM, point: this.diorama.project(above(rules, player)) };
      this.#areMarksStale = false;
    }
    this.#hero.update(elapsed);
    this.#set.update(this.#hero.piece.position, elapsed);
    this.#lift.update(elapsed);
    this.#marks.update(elapsed);
    this.#props.air.update(elapsed);
    this.#ghost.update(this.#followRival(elapsed), false, elapsed);
  }

  /** A rival is seen only on the same floor. */
  #followRival(elapsed: number): Vector3 | undefined {
    if (!this.#rival) return undefined;
    const { run, position } = this.#rival;
    const isHere = !run.isOver && run.state.level.number === this.#state.level.number;
    position.lerp(new Vector3(...above(run.state.rules, run.state.player)), isHere ? approach(0, 1, 18, elapsed) : 1);
    return isHere ? position : undefined;
  }

  #build(size: Size): void {
    const { rows, columns } = size;
    this.diorama.setScenery(buildRoom(size));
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
