import type { Diorama } from '../../stage/diorama.ts';
import type { Instance } from '../../stage/instance.ts';
import { approach, clamp } from '../../stage/maths.ts';
import { Gait } from './gait.ts';
import type { HeroPart } from './hero.ts';
import { hero } from './hero.ts';

/** A see-through hero, who runs wherever she is put. */
export class GhostActor {
  readonly #instance: Instance<HeroPart>;
  readonly #diorama: Diorama;
  readonly #gait: Gait;
  readonly #size: number;
  #shown = 0;

  constructor(diorama: Diorama, cameraYaw: number, size: number) {
    this.#instance = diorama.instanced(hero, { capacity: 1, role: 'ghost' }).add();
    this.#gait = new Gait(this.#instance, cameraYaw);
    this.#diorama = diorama;
    this.#size = size;
  }

  /** Without a place, she shrinks away where she is. */
  update(at: { readonly x: number; readonly z: number } | undefined, hasWrench: boolean, elapsed: number): void {
    const { root } = this.#instance;
    const { x, z } = at ?? root.position;
    const perSecond = (distance: number): number =>
      this.#shown < 0.5 || Math.abs(distance) < 0.002 ? 0 : clamp(distance / elapsed, -6, 6);
    this.#gait.cameraYaw = this.#diorama.yaw;
    this.#gait.update(perSecond(x - root.position.x), perSecond(z - root.position.z), elapsed);
    this.#shown = approach(this.#shown, at ? 1 : 0, 12, elapsed);
    Object.assign(root.position, { x, z });
    root.visible = this.#shown > 0.02;
    root.scale.setScalar(this.#size * this.#shown);
    this.#instance.joint('wrench').visible = hasWrench;
  }
}
