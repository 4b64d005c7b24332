import { Matrix4 } from 'three';
import type { Diorama } from '../../../stage/diorama.ts';
import type { Instance } from '../../../stage/instance.ts';
import type { Kit } from '../../../stage/kit/kit.ts';
import { lerp, range, scatter, sin } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import { CAMERA_PITCH } from '../layout.ts';
import { BACK_WALL, SKY_SPAN } from './room.ts';

const FLAKES = 110;
const SPAN = 20;

/** Snow, falling outside the windows. */
export class Snow {
  readonly #flakes: Instance[];
  readonly #wall = new Matrix4().makeRotationX(-CAMERA_PITCH).setPosition(...(BACK_WALL.at ?? [0, 0, 0]));
  #clock = 0;

  constructor(diorama: Diorama) {
    const flake = (kit: Kit): void => kit.disc(0.05, PALETTE.white, { pitch: -CAMERA_PITCH, glow: true });
    const instancedModel = diorama.instanced(flake, { capacity: FLAKES, role: 'effect' });
    this.#flakes = range(FLAKES).map(() => instancedModel.add());
  }

  update(elapsed: number): void {
    this.#clock += elapsed;
    this.#flakes.forEach(({ root }, index) => {
      const size = scatter(index, 0.5, 1.1);
      const fallen = (scatter(index + 0.3) + this.#clock * size * 0.14) % 1;
      const x = (index / FLAKES - 0.5) * SPAN + sin(this.#clock + index) * 0.15;
      root.position.set(x, lerp(SKY_SPAN.top, SKY_SPAN.bottom, fallen), 0.1).applyMatrix4(this.#wall);
      root.scale.setScalar(size);
    });
  }
}
