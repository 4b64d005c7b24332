import { type Copier, TILE } from '@out-of-order/games/printers';
import { QuadraticBezierCurve3, type Vector3 } from 'three';
import type { Instance } from '../../../stage/instance.ts';
import { range, type Vec3 } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import type { Props } from '../scene/props.ts';
import { COPIER_COLOURS, PLINTH_HEIGHT, TORSO_SETBACK } from './body.ts';
import { rib } from './hands.ts';

const RIBS = 48;
const RIB_GAP = 0.27;

/** A point of the scene, given as the copier's model would: across to the screen's right, up, and out of its front. */
export function besideCopier({ mouth }: Copier, [across, up, out]: Vec3): Vec3 {
  return [mouth.x / TILE + out, up, mouth.z / TILE - across];
}

/** A ribbed hose from one of the copier's shoulders, which stretches to wherever its hand is. */
export class Arm {
  readonly #ribs: readonly Instance[];
  readonly #props: Props;
  readonly #shoulder: Vec3;
  readonly #side: number;
  readonly #curve = new QuadraticBezierCurve3();

  constructor(copier: Copier, side: number, props: Props) {
    this.#props = props;
    this.#side = side;
    this.#shoulder = besideCopier(copier, [side * 2.1, PLINTH_HEIGHT, -TORSO_SETBACK]);
    this.#ribs = range(RIBS).map((index) => {
      const instance = props.spawn(rib, { role: 'effect', capacity: 2 * RIBS });
      instance.root.tint.set(index % 4 === 3 ? PALETTE.steel : COPIER_COLOURS.dark);
      return instance;
    });
  }

  /** It sags while the hand is near, and arches over the room when that is far. */
  reach(wrist: Vector3): void {
    const { v0: shoulder, v1: elbow, v2: end } = this.#curve;
    shoulder.set(...this.#shoulder);
    shoulder.y *= this.#props.diorama.stature;
    end.copy(wrist);
    const span = shoulder.distanceTo(end);
    elbow.lerpVectors(shoulder, end, 0.5);
    elbow.y += (span - 3.6) * 0.6;
    elbow.z -= this.#side * 0.9;
    const count = Math.min(RIBS, Math.ceil((1.2 * span) / RIB_GAP));
    this.#ribs.forEach(({ root }, index) => {
      root.visible = index < count;
      this.#curve.getPoint(index / count, root.position);
    });
  }
}
