import type { Size, Snack } from '@out-of-order/games/roguelike';
import { Vector3 } from 'three';
import { SPRAYS } from '../../../office/sprays.ts';
import type { Instance } from '../../../stage/instance.ts';
import { approach, chance, clamp, sin } from '../../../stage/maths.ts';
import { above } from '../moves.ts';
import { CAMERA_YAW } from './piece.ts';
import type { Props } from './props.ts';
import { addAt } from './props.ts';

const HOVER = 0.3;
const EATING_SECONDS = 0.28;

export class SnackActor {
  readonly tile: number;
  readonly position: Vector3;
  readonly #instance: Instance;
  readonly #halo: Instance;
  readonly #props: Props;
  #clock = chance(0, 9);
  #sinceTaken: number | undefined;
  /** From 0 to 1 as it moves up out of a machine's way. */
  #raised = 0;

  constructor({ kind, tile }: Snack, isGone: boolean, size: Size, props: Props) {
    const at = above(size, tile);
    this.tile = tile;
    this.position = new Vector3(...at);
    this.#props = props;
    this.#instance = addAt(props.snacks[kind], at);
    this.#halo = addAt(props.halos, at);
    this.#halo.root.tint.set('#9dffcc');
    this.#sinceTaken = isGone ? Infinity : undefined;
  }

  take(): void {
    this.#sinceTaken = 0;
    this.#props.air.sparks.emit(SPRAYS.glint, 9, this.position.x, 0.7, this.position.z);
  }

  update(size: number, isCovered: boolean, elapsed: number): void {
    const { root } = this.#instance;
    this.#clock += elapsed;
    this.#raised = approach(this.#raised, Number(isCovered), 14, elapsed);
    if (this.#sinceTaken !== undefined) this.#sinceTaken += elapsed;

    const eaten = clamp((this.#sinceTaken ?? 0) / EATING_SECONDS);
    root.visible = eaten < 1;
    root.position.copy(this.position);
    root.position.x += this.#raised * 0.3;
    root.position.y = HOVER + sin(this.#clock * 2.6) * 0.04 + this.#raised * 0.45 + sin(eaten * 2) * 1.1;
    root.rotation.y = CAMERA_YAW + sin(this.#clock * 1.7) * 0.25;
    root.scale.setScalar(size * (1 - this.#raised * 0.45) * (1 - eaten ** 3));
    this.#halo.root.visible = root.visible;
    this.#halo.root.opacity = 1 - eaten;
    this.#halo.root.scale.setScalar(size * (0.37 + eaten * 0.5));
  }
}
