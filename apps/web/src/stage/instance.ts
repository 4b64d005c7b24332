import { Color, Euler, Matrix4, Quaternion, Vector3 } from 'three';
import type { PartPlan } from './kit/kit.ts';
import { FLOATS_PER_PART, type PoseTexture } from './pose-texture.ts';

const turn = new Quaternion();
const texels = new Float32Array(FLOATS_PER_PART);

/** One movable piece of an instance. Its values are changes from the pose that the model was built in. */
export class Joint {
  readonly position = new Vector3();
  readonly rotation = new Euler(0, 0, 0, 'YXZ');
  readonly scale = new Vector3(1, 1, 1);
  /** Multiplies the piece's own colours. */
  readonly tint = new Color(1, 1, 1);
  opacity = 1;
  visible = true;
  readonly #matrix = new Matrix4();
  readonly #pivot: Vector3;
  readonly #parent: Joint | undefined;

  constructor(pivot: Vector3, parent: Joint | undefined) {
    this.#pivot = pivot;
    this.#parent = parent;
  }

  /** Taller and thinner above zero, shorter and fatter below. */
  stretch(amount: number, size = 1): void {
    this.scale.set(1 - amount / 2, 1 + amount, 1 - amount / 2).multiplyScalar(size);
  }

  /** The parent must have been posed first. A hidden piece collapses to a point, and takes its children along. */
  pose(stance?: Matrix4): Matrix4 {
    const matrix = this.#matrix;
    const { elements } = matrix;
    if (this.visible) {
      const { x, y, z } = this.#pivot;
      matrix.compose(this.position, turn.setFromEuler(this.rotation), this.scale);
      if (stance) matrix.premultiply(stance).setPosition(this.position);
      elements[12] += x - elements[0] * x - elements[4] * y - elements[8] * z;
      elements[13] += y - elements[1] * x - elements[5] * y - elements[9] * z;
      elements[14] += z - elements[2] * x - elements[6] * y - elements[10] * z;
    } else {
      matrix.makeScale(0, 0, 0);
    }
    return this.#parent ? matrix.premultiply(this.#parent.#matrix) : matrix;
  }

  write(poses: PoseTexture, part: number, stance?: Matrix4): void {
    const { elements } = this.pose(stance);
    // Only three rows of a matrix matter. The tint takes the place of the fourth.
    for (let cell = 0; cell < 12; cell++) texels[cell] = elements[(cell % 4) * 4 + (cell >> 2)] ?? 0;
    this.tint.toArray(texels, 12);
    texels[15] = this.opacity;
    poses.write(part, texels);
  }
}

/** One copy of a model, posed through its joints. */
export class Instance<Part extends string = never> {
  readonly root = new Joint(new Vector3(), undefined);
  readonly #joints: Joint[] = [this.root];
  readonly #byName = new Map<string, Joint>();

  constructor(parts: readonly PartPlan[]) {
    for (const { name, parent, pivot } of parts.slice(1)) {
      const joint = new Joint(pivot, this.#joints[parent]);
      this.#joints.push(joint);
      this.#byName.set(name, joint);
    }
  }

  joint(name: Part): Joint {
    const joint = this.#byName.get(name);
    if (!joint) throw new RangeError(`The model was built without its "${name}".`);
    return joint;
  }

  /** Where each part is in the scene, in the order of the model's parts. */
  poses(): Matrix4[] {
    return this.#joints.map((joint) => joint.pose());
  }

  /** `stance` reshapes the whole instance where it stands. */
  write(poses: PoseTexture, firstPart: number, stance?: Matrix4): void {
    let part = firstPart;
    for (const joint of this.#joints) joint.write(poses, part++, joint === this.root ? stance : undefined);
  }
}
