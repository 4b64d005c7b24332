import type { Diorama } from '../../../stage/diorama.ts';
import type { Instance, Joint } from '../../../stage/instance.ts';
import type { Kit } from '../../../stage/kit/kit.ts';
import { chance, clamp, popIn, sin, type Vec3 } from '../../../stage/maths.ts';
import { STICKERS, type Sticker, stickers } from '../models/stickers.ts';
import type { Props } from './props.ts';

const POP_SECONDS = 0.25;

/** One of a model's signs, which pops up over something, bobs there, and shrinks away. */
export class HoveringSign<Kind extends string> {
  readonly #instance: Instance<Kind>;
  readonly #kinds: readonly Kind[];
  readonly #diorama: Diorama;
  #kind: Kind | undefined;
  #shown = 0;
  #clock = chance(0, 9);

  constructor(props: Props, model: (kit: Kit<Kind>) => void, kinds: readonly Kind[]) {
    this.#instance = props.sign(model);
    this.#kinds = kinds;
    this.#diorama = props.diorama;
  }

  update(kind: Kind | undefined, x: number, y: number, z: number, elapsed: number, size = 1): void {
    if (kind && kind !== this.#kind) {
      this.#shown = 0;
      for (const other of this.#kinds) this.#instance.joint(other).visible = other === kind;
    }
    this.#kind = kind;
    this.#clock += elapsed;
    this.#shown = Math.min(1, Math.max(0, this.#shown + ((kind ? 1 : -2) * elapsed) / POP_SECONDS));

    const { root } = this.#instance;
    const { camera, stature } = this.#diorama;
    root.visible = this.#shown > 0;
    root.position.set(x, (y + sin(this.#clock * 4) * 0.06) * stature, z);
    root.rotation.setFromQuaternion(camera.quaternion);
    root.rotation.z = sin(this.#clock * 5.3) * 0.1;
    root.scale.setScalar(size * popIn(this.#shown));
  }
}

export class HoveringSticker extends HoveringSign<Sticker> {
  constructor(props: Props) {
    super(props, stickers, STICKERS);
  }
}

/** A prop that pops up where it is wanted, and shrinks away. */
export class Popup {
  readonly root: Joint;
  #shown = 0;

  constructor({ root }: Instance) {
    this.root = root;
  }

  update(at: Vec3 | undefined, size: number, elapsed: number): void {
    this.#shown = clamp(this.#shown + (at ? 4 : -6) * elapsed);
    if (at) this.root.position.set(...at);
    this.root.visible = this.#shown > 0;
    this.root.scale.setScalar(size * popIn(this.#shown));
  }
}
