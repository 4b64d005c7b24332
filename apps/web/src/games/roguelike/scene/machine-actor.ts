import type { Enemy, EnemyKind, RoguelikeState, Size } from '@out-of-order/games/roguelike';
import { lineOfFire } from '@out-of-order/games/roguelike';
import type { Vector3 } from 'three';
import { SPRAYS } from '../../../office/sprays.ts';
import type { Instance } from '../../../stage/instance.ts';
import type { Vec3 } from '../../../stage/maths.ts';
import { approach, chance, sin, turnBetween } from '../../../stage/maths.ts';
import type { MachinePart } from '../models/vacuum.ts';
import { above, lookOf } from '../moves.ts';
import { CAMERA_YAW, MACHINE_DELAY, Piece } from './piece.ts';
import type { Props } from './props.ts';
import { addAt } from './props.ts';

type Animate = (instance: Instance<MachinePart>, clock: number, thrust: number, enemy: Enemy) => void;

const MANNERS: Readonly<Record<EnemyKind, { readonly hopHeight: number; readonly animate: Animate }>> = {
  vacuum: {
    hopHeight: 0.08,
    animate(instance, clock) {
      instance.joint('left').rotation.y = clock * 9;
      instance.joint('right').rotation.y = -clock * 9;
      instance.joint('head').stretch(sin(clock * 5) * 0.2);
    },
  },
  cooler: {
    hopHeight: 0.18,
    animate(instance, clock, thrust) {
      instance.root.rotation.z = sin(clock * 5) * 0.07;
      instance.joint('head').stretch(sin(clock * 7) * 0.1 + thrust * 0.4);
    },
  },
  copier: {
    hopHeight: 0,
    animate(instance, clock, thrust, { aim }) {
      const { dx, dz } = lookOf(aim);
      const head = instance.joint('head');
      instance.root.rotation.y = 0;
      head.rotation.y += turnBetween(head.rotation.y, Math.atan2(dx, dz)) * 0.25;
      head.stretch(sin(clock * 9) * 0.04 - thrust * 0.3);
    },
  },
  shredder: {
    hopHeight: 0.24,
    animate(instance, clock, thrust) {
      instance.joint('head').rotation.x = sin(clock * 6) * 0.1 + thrust * 0.45;
      instance.joint('left').rotation.x = sin(clock * 4) * 0.3 + thrust;
      instance.joint('right').rotation.x = -sin(clock * 4) * 0.3 + thrust;
    },
  },
};

/** It turns towards the player, but never so far that its face is lost. */
const MOST_TURN = 0.55;

export class MachineActor {
  readonly piece: Piece;
  readonly #enemy: Enemy;
  readonly #size: Size;
  readonly #props: Props;
  readonly #instance: Instance<MachinePart>;
  readonly #shadow: Instance;
  #clock = chance(0, 9);

  constructor(enemy: Enemy, size: Size, props: Props) {
    const at = above(size, enemy.tile);
    this.piece = new Piece(at);
    this.#enemy = enemy;
    this.#size = size;
    this.#props = props;
    this.#instance = props.machines[enemy.kind].add();
    this.#shadow = addAt(props.air.shadows, at, 0.62);
  }

  move(): void {
    const { x, z } = this.piece.position;
    this.piece.hopTo(above(this.#size, this.#enemy.tile), MACHINE_DELAY);
    this.#props.air.puffs.emit(SPRAYS.footDust, 1, x, 0.1, z);
  }

  strain(): void {
    this.piece.lunge(0.08, 0, MACHINE_DELAY);
  }

  /** Paper flies down the line that it was aiming along. */
  fire(state: RoguelikeState, aim: number): void {
    this.strain();
    for (const tile of lineOfFire(state, { tile: this.#enemy.tile, aim }))
      this.#props.air.paper.emit(SPRAYS.strayPage, 1, ...above(this.#size, tile, 0.3));
  }

  sputter(): void {
    this.#props.air.sparks.emit(SPRAYS.shortCircuit, 6, ...above(this.#size, this.#enemy.tile, 0.5));
  }

  attack([x, , z]: Vec3): void {
    const [fromX, , fromZ] = above(this.#size, this.#enemy.tile);
    this.piece.lunge(Math.sign(x - fromX) * 0.55, Math.sign(z - fromZ) * 0.55, MACHINE_DELAY);
  }

  update(size: number, player: Vector3, elapsed: number): void {
    const { piece } = this;
    const { root } = this.#instance;
    const { hopHeight, animate } = MANNERS[this.#enemy.kind];
    if (this.#enemy.stunnedFor === 0) this.#clock += elapsed;
    piece.update(elapsed);

    const bearing = Math.atan2(player.x - piece.position.x, player.z - piece.position.z);
    root.rotation.y = approach(root.rotation.y, CAMERA_YAW + sin(bearing - CAMERA_YAW) * MOST_TURN, 10, elapsed);
    root.position.copy(piece.position).setY(piece.leap * hopHeight + piece.thrust * 0.15);
    root.stretch(piece.wobble + sin(this.#clock * 7) * 0.02, size);
    this.#shadow.root.position.copy(piece.position);
    animate(this.#instance, this.#clock, piece.thrust, this.#enemy);
  }
}
