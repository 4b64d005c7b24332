// A model that moves has no texture, so its words are painted once and built from the painted runs of each row.
import { BufferGeometry, Float32BufferAttribute } from 'three';
import type { Kit, ShapeOptions } from '../../../stage/kit/kit.ts';
import { range, type Vec2 } from '../../../stage/maths.ts';
import { Painter } from '../../../stage/paint.ts';

const ROWS = 40;

/** One line, flat and centred, facing +z. It is set narrower if it would not fit. */
export function lettering(
  kit: Kit,
  text: string,
  [width, height]: Vec2,
  colour: string,
  options: ShapeOptions = {},
): void {
  const pixel = height / ROWS;
  const columns = Math.round(width / pixel);
  const painter = new Painter(columns, ROWS);
  painter.text(colour, text, columns / 2, ROWS * 0.54, ROWS * 0.92, columns);
  const { data } = painter.context.getImageData(0, 0, columns, ROWS);
  const isInked = (column: number, row: number): boolean =>
    column < columns && (data[4 * (row * columns + column) + 3] ?? 0) > 100;

  const corners: number[] = [];
  for (const row of range(ROWS)) {
    const top = height / 2 - row * pixel;
    for (let column = 0; column < columns; column++) {
      if (!isInked(column, row)) continue;
      const left = column * pixel - width / 2;
      while (isInked(column, row)) column++;
      const [right, bottom] = [column * pixel - width / 2, top - pixel];
      corners.push(left, top, 0, left, bottom, 0, right, top, 0, right, top, 0, left, bottom, 0, right, bottom, 0);
    }
  }
  const geometry = new BufferGeometry().setAttribute('position', new Float32BufferAttribute(corners, 3));
  geometry.computeVertexNormals();
  kit.shape(geometry, colour, { glow: true, ink: 0, ...options });
}
