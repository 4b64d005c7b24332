import type { Material, Texture } from 'three';
import { DataTexture, FloatType, RGBAFormat } from 'three';

/** Three rows of a matrix, and a tint. */
export const TEXELS_PER_PART = 4;
export const FLOATS_PER_PART = TEXELS_PER_PART * 4;
export const PARTS_PER_ROW = 64;
/** WebGL 2 promises textures of this height, and no more. */
const MOST_ROWS = 2048;

export type PosedMaterial = (poses: Texture) => Material;

/** The pose of every part in a scene, as one texture. A frame then needs one upload, and instanced models can share materials. */
export class PoseTexture {
  readonly texture = new DataTexture(null, 0, 0, RGBAFormat, FloatType);
  /** Replaced as the pose texture grows. */
  texels = new Float32Array();
  readonly #materials = new Map<PosedMaterial, Material>();
  #parts = 0;

  /** Makes room for this many parts, and gives the place of the first. */
  reserve(parts: number): number {
    const first = this.#parts;
    const rows = Math.ceil((first + parts) / PARTS_PER_ROW);
    if (rows > MOST_ROWS)
      throw new RangeError(`A scene can draw ${MOST_ROWS * PARTS_PER_ROW} parts, and this one needs ${first + parts}.`);
    this.#parts += parts;
    if (rows > this.texture.image.height) {
      const written = this.texels;
      this.texels = new Float32Array(rows * PARTS_PER_ROW * FLOATS_PER_PART);
      this.texels.set(written);
      // A texture that the graphics card holds cannot change its size.
      this.texture.dispose();
      this.texture.image = { data: this.texels, width: PARTS_PER_ROW * TEXELS_PER_PART, height: rows };
    }
    return first;
  }

  share(create: PosedMaterial): Material {
    const material = this.#materials.get(create) ?? create(this.texture);
    this.#materials.set(create, material);
    return material;
  }
}
