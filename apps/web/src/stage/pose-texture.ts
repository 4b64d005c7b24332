import type { Material, Texture } from 'three';
import { DataTexture, FloatType, RGBAFormat } from 'three';

/** Three rows of a matrix, and a tint. */
export const TEXELS_PER_PART = 4;
export const FLOATS_PER_PART = TEXELS_PER_PART * 4;
export const PARTS_PER_ROW = 64;
/** WebGL 2 promises textures of this height, and no more. */
const MOST_ROWS = 2048;
const TEXELS_PER_ROW = PARTS_PER_ROW * TEXELS_PER_PART;

export type PosedMaterial = (poses: Texture) => Material;

/** The pose of every part in a scene, as one texture. Instanced models can then share materials. */
export class PoseTexture {
  readonly texture = new DataTexture(null, 0, 0, RGBAFormat, FloatType);
  /** Replaced as the pose texture grows. */
  texels = new Float32Array();
  readonly #materials = new Map<PosedMaterial, Material>();
  #parts = 0;
  /** 1 for each row that differs from the graphics card's copy. */
  #changedRows = new Uint8Array();

  constructor() {
    // three then only makes room for the texture. Its own partial uploads take three calls for each row.
    this.texture.source.dataReady = false;
  }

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
      this.texture.image = { data: this.texels, width: TEXELS_PER_ROW, height: rows };
      this.#changedRows = new Uint8Array(rows);
      this.markAllChanged();
    }
    return first;
  }

  /** `pose` has `FLOATS_PER_PART` numbers. */
  write(part: number, pose: Float32Array): void {
    const { texels } = this;
    const first = part * FLOATS_PER_PART;
    let at = 0;
    while (at < FLOATS_PER_PART && texels[first + at] === pose[at]) at++;
    if (at === FLOATS_PER_PART) return;
    for (; at < FLOATS_PER_PART; at++) texels[first + at] = pose[at] as number;
    this.#changedRows[Math.floor(part / PARTS_PER_ROW)] = 1;
  }

  /** For when the graphics card may have lost its copy. */
  markAllChanged(): void {
    this.#changedRows.fill(1);
  }

  /** Has the rows that have changed uploaded when three next draws with the texture. */
  requestUpload(context: WebGL2RenderingContext): void {
    if (!this.#changedRows.includes(1)) return;
    // three calls this while the texture is bound.
    this.texture.onUpdate = () => this.#upload(context);
    this.texture.needsUpdate = true;
  }

  share(create: PosedMaterial): Material {
    const material = this.#materials.get(create) ?? create(this.texture);
    this.#materials.set(create, material);
    return material;
  }

  /** Rows that adjoin go in one call. */
  #upload(context: WebGL2RenderingContext): void {
    const { TEXTURE_2D, RGBA, FLOAT } = context;
    const changed = this.#changedRows;
    for (let row = changed.indexOf(1); row >= 0; row = changed.indexOf(1, row)) {
      let rows = 0;
      while (changed[row + rows]) changed[row + rows++] = 0;
      const offset = row * PARTS_PER_ROW * FLOATS_PER_PART;
      context.texSubImage2D(TEXTURE_2D, 0, 0, row, TEXELS_PER_ROW, rows, RGBA, FLOAT, this.texels, offset);
    }
  }
}
