import type { Enemy, RoguelikeState, Size } from '@out-of-order/games/roguelike';
import type { Vector3 } from 'three';
import { SPRAYS } from '../../../office/sprays.ts';
import type { Actor, Shown } from '../../../play/mechanic-view.ts';
import type { Instance } from '../../../stage/instance.ts';
import type { Kit } from '../../../stage/kit/kit.ts';
import type { Vec3 } from '../../../stage/maths.ts';
import { approach, chance, sin } from '../../../stage/maths.ts';
import type { MachinePart } from '../models/vacuum.ts';
import { above } from '../moves.ts';
import type { LevelSet } from './level-set.ts';
import { CAMERA_YAW, KICK_DELAY, MACHINE_DELAY, Piece, THROW_SECONDS } from './piece.ts';
import { addAt, type Props } from './props.ts';

export interface MachineLook {
  model(kit: Kit<MachinePart>): void;
  readonly hopHeight: number;
  /** `thrust` rises to 1 and falls back in an attack. */
  animate(instance: Instance<MachinePart>, clock: number, thrust: number, enemy: Enemy): void;
}

/** It turns towards the player, but never so far that its face is lost. */
const WIDEST_TURN = 0.55;
const THROW_HEIGHT = 1.3;

/** An actor for each enemy in the state that is shown, however many come or go. */
export class Machines {
  readonly #shown: Shown<RoguelikeState>;
  readonly #props: Props;
  readonly #looks = new Map<string, MachineLook>();
  readonly #actors: MachineActor[] = [];

  constructor(shown: Shown<RoguelikeState>, props: Props) {
    this.#shown = shown;
    this.#props = props;
  }

  /** Says how a kind of enemy looks. Most kinds need no more, so it gives their view an actor with nothing to do. */
  draw(kind: string, look: MachineLook): Pick<Actor, 'update'> {
    this.#looks.set(kind, look);
    return {};
  }

  at(index: number): MachineActor | undefined {
    const { rules, level } = this.#shown.state;
    const enemy = level.enemies[index];
    return enemy && this.#actorFor(enemy, index, rules);
  }

  update(set: LevelSet, player: Vector3, elapsed: number): void {
    const { rules, level } = this.#shown.state;
    for (const gone of this.#actors.splice(level.enemies.length)) gone?.remove();
    level.enemies.forEach((enemy, index) => {
      const actor = this.#actorFor(enemy, index, rules);
      actor.update(enemy, set.sizeAt(actor.piece.position.x), player, elapsed);
    });
  }

  #actorFor(enemy: Enemy, index: number, size: Size): MachineActor {
    const look = this.#looks.get(enemy.kind);
    if (!look) throw new RangeError(`There is a "${enemy.kind}" on the level, but no view says how it looks.`);
    let actor = this.#actors[index];
    if (actor?.look !== look) {
      actor?.remove();
      actor = new MachineActor(look, enemy.tile, size, this.#props);
      this.#actors[index] = actor;
    }
    actor.goTo(enemy.tile);
    return actor;
  }
}

class MachineActor {
  readonly look: MachineLook;
  readonly piece: Piece;
  readonly #size: Size;
  readonly #props: Props;
  readonly instance: Instance<MachinePart>;
  readonly #shadow: Instance;
  #tile: number;
  #clock = chance(0, 9);
  /** While it waits to be kicked, it keeps to its tile. */
  #untilKick: number | undefined;
  #isThrown = false;

  constructor(look: MachineLook, tile: number, size: Size, props: Props) {
    const at = above(size, tile);
    this.look = look;
    this.piece = new Piece(at);
    this.#tile = tile;
    this.#size = size;
    this.#props = props;
    this.instance = props.stand(look.model, at);
    this.#shadow = addAt(props.shadows, at, 0.62);
  }

  goTo(tile: number): void {
    if (tile === this.#tile || (this.#untilKick ?? 0) > 0) return;
    const { x, z } = this.piece.position;
    this.#tile = tile;
    this.#isThrown = this.#untilKick !== undefined;
    this.#untilKick = undefined;
    if (this.#isThrown) this.piece.hopTo(above(this.#size, tile), 0, THROW_SECONDS);
    else this.piece.hopTo(above(this.#size, tile), MACHINE_DELAY);
    this.#props.puffs.emit(SPRAYS.footDust, 1, x, 0.1, z);
  }

  /** Its next change of tile is a throw. */
  awaitKick(): void {
    this.#untilKick = KICK_DELAY;
  }

  strain(): void {
    this.piece.lunge(0.08, 0, MACHINE_DELAY);
  }

  sputter(): void {
    this.#props.sparks.emit(SPRAYS.shortCircuit, 6, ...above(this.#size, this.#tile, 0.5));
  }

  attack([x, , z]: Vec3): void {
    const [fromX, , fromZ] = above(this.#size, this.#tile);
    this.piece.lunge(Math.sign(x - fromX) * 0.55, Math.sign(z - fromZ) * 0.55, MACHINE_DELAY);
  }

  remove(): void {
    this.instance.root.visible = false;
    this.#shadow.root.visible = false;
  }

  update(enemy: Enemy, size: number, player: Vector3, elapsed: number): void {
    const { piece } = this;
    const { root } = this.instance;
    const { hopHeight, animate } = this.look;
    if (enemy.stunnedFor === 0) this.#clock += elapsed;
    if (this.#untilKick !== undefined) this.#untilKick -= elapsed;
    piece.update(elapsed);

    const bearing = Math.atan2(player.x - piece.position.x, player.z - piece.position.z);
    root.rotation.y = approach(root.rotation.y, CAMERA_YAW + sin(bearing - CAMERA_YAW) * WIDEST_TURN, 10, elapsed);
    root.position
      .copy(piece.position)
      .setY(piece.leap * (this.#isThrown ? THROW_HEIGHT : hopHeight) + piece.thrust * 0.15);
    root.rotation.x = this.#isThrown ? -piece.leap : 0;
    root.stretch(piece.wobble + sin(this.#clock * 7) * 0.02, size);
    this.#shadow.root.position.copy(piece.position);
    animate(this.instance, this.#clock, piece.thrust, enemy);
  }
}
