import type { Instance } from '../../../stage/instance.ts';
import { cos, sin, type Vec3 } from '../../../stage/maths.ts';
import { GLYPH_WIDTH, GLYPHS, type Glyph, glyphs } from '../models/numerals.ts';
import type { Props } from './props.ts';

/** A few glyphs that hang in the air, and face the camera. */
export class Caption {
  readonly #props: Props;
  readonly #glyphs: Instance<Glyph>[] = [];

  constructor(props: Props) {
    this.#props = props;
    this.#add().root.visible = false;
  }

  /** A size of 0 hides it. */
  update(text: string, [x, y, z]: Vec3, size: number, colour: string): void {
    const { camera, stature, yaw } = this.#props.diorama;
    while (this.#glyphs.length < text.length) this.#add();
    this.#glyphs.forEach((instance, index) => {
      const { root } = instance;
      const across = (index - (text.length - 1) / 2) * GLYPH_WIDTH * size;
      root.visible = size > 0 && index < text.length;
      if (!root.visible) return;
      for (const glyph of GLYPHS) {
        instance.joint(glyph).visible = glyph === text[index];
        if (glyph === text[index]) instance.joint(glyph).tint.set(colour);
      }
      root.position.set(x + across * cos(yaw), y * stature, z - across * sin(yaw));
      root.rotation.setFromQuaternion(camera.quaternion);
      root.scale.setScalar(size);
    });
  }

  #add(): Instance<Glyph> {
    const instance = this.#props.sign(glyphs);
    this.#glyphs.push(instance);
    return instance;
  }
}
