import { type BufferGeometry, type Matrix4, Mesh, MeshBasicMaterial, PlaneGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Vec2 } from '../maths.ts';
import { Painter, type Rect } from '../paint.ts';

/** Paints a space that is 100 wide and `height` tall. */
export type Picture = (painter: Painter, height: number) => void;

const ATLAS_SIZE = 1024;
const PIXELS_PER_UNIT = 160;
const GUTTER = 8;

/** Painted panels that share one texture and one draw call. A picture that is hung twice is painted once. */
export class Signs {
  readonly #cells = new Map<Picture, Rect>();
  readonly #panels: BufferGeometry[] = [];
  readonly #shelf = { x: 0, y: 0, height: 0 };

  add([width, height]: Vec2, picture: Picture, placement: Matrix4): void {
    const cell =
      this.#cells.get(picture) ??
      this.#reserve(Math.ceil(width * PIXELS_PER_UNIT), Math.ceil(height * PIXELS_PER_UNIT));
    this.#cells.set(picture, cell);
    const [left, top, cellWidth, cellHeight] = cell;
    const panel = new PlaneGeometry(width, height).applyMatrix4(placement);
    const uv = panel.getAttribute('uv');
    for (let corner = 0; corner < uv.count; corner++) {
      uv.setXY(
        corner,
        (left + uv.getX(corner) * cellWidth) / ATLAS_SIZE,
        1 - (top + (1 - uv.getY(corner)) * cellHeight) / ATLAS_SIZE,
      );
    }
    this.#panels.push(panel);
  }

  build(): Mesh[] {
    if (this.#panels.length === 0) return [];
    const painter = new Painter(ATLAS_SIZE, ATLAS_SIZE);
    for (const [picture, [left, top, width, height]] of this.#cells) {
      painter.isolated((context) => {
        context.beginPath();
        context.rect(left, top, width, height);
        context.clip();
        context.setTransform(width / 100, 0, 0, width / 100, left, top);
        picture(painter, (100 * height) / width);
      });
    }
    const material = new MeshBasicMaterial({ map: painter.toTexture(), transparent: true, depthWrite: false });
    return [new Mesh(mergeGeometries(this.#panels), material)];
  }

  #reserve(width: number, height: number): Rect {
    const shelf = this.#shelf;
    if (shelf.x + width > ATLAS_SIZE) Object.assign(shelf, { x: 0, y: shelf.y + shelf.height + GUTTER, height: 0 });
    if (shelf.y + height > ATLAS_SIZE) throw new RangeError('The signs do not fit in their texture.');
    const cell: Rect = [shelf.x, shelf.y, width, height];
    shelf.x += width + GUTTER;
    shelf.height = Math.max(shelf.height, height);
    return cell;
  }
}
