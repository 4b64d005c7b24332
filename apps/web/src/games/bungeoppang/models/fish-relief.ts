import { range } from '../../../stage/maths.ts';
import { Painter } from '../../../stage/paint.ts';

// One drawing of the fish, on a sheet of this size, gives its outline, its puffed shape and the pattern on its crust.
export const SHEET = { width: 480, height: 336 } as const;

const BODY =
  'M24 176C34 110 104 62 190 62C262 62 318 100 346 140C352 160 352 184 346 202C314 250 254 282 184 282C104 282 40 240 24 196L36 186Z';
const TAIL = 'M320 140C364 132 392 92 434 78C462 76 462 130 446 170C462 210 462 264 434 264C392 250 364 210 320 204Z';
const FINS =
  'M150 72C170 34 214 22 250 28C286 40 312 74 322 118ZM196 272C214 304 246 314 272 302C292 286 302 262 304 236Z';
const RAYS =
  'M362 148L432 106M366 164L432 146M366 180L432 196M362 196L432 238M196 66l12-24M230 72l18-28M262 86l20-24M240 276l12 18M268 262l14 16';

/** A value from 0 to 1 for each point of the sheet. */
export type Field = (x: number, y: number) => number;

export interface FishRelief {
  /** Over a half inside the bread, thin skirt included. */
  readonly outline: Field;
  readonly inside: Field;
  readonly thickness: Field;
  /** Scales, fins and face. What stands out touches the iron, and toasts first. */
  readonly pattern: Field;
}

export function drawFishRelief(): FishRelief {
  const inside = field(5, (painter) => silhouette(painter, 0));
  const core = field(22, (painter) => painter.shape('#fff', BODY));
  const dome: Field = (x, y) => Math.sqrt(Math.max(0, 1 - ((x - 186) / 190) ** 2 - ((y - 172) / 128) ** 2));
  return {
    outline: field(5, (painter) => silhouette(painter, 26)),
    inside,
    thickness: (x, y) => inside(x, y) * 0.3 + core(x, y) * (0.3 + dome(x, y) * 0.4),
    pattern: field(2, pattern),
  };
}

function silhouette(painter: Painter, skirt: number): void {
  for (const path of [BODY, TAIL, FINS]) {
    painter.shape('#fff', path);
    if (skirt > 0) painter.line('#fff', skirt, path);
  }
}

function pattern(painter: Painter): void {
  for (const path of [TAIL, FINS]) painter.shape('#999', path);
  painter.line('#222', 8, RAYS);
  painter.line('#111', 12, BODY);
  painter.shape('#bbb', BODY);
  painter.isolated((context) => {
    context.clip(new Path2D(BODY));
    for (const column of range(5).reverse()) {
      for (const row of range(6)) {
        const [x, y] = [156 + column * 41, 42 + row * 52 + (column % 2 ? 0 : 26)];
        painter.dot('#222', x + 3, y, 32);
        painter.dot(painter.gradient([x - 6, 0, 36, 0], '#888', '#fff'), x, y, 27);
      }
    }
    painter.shape('#c2c2c2', 'M0 40H124Q190 172 124 300H0Z');
    painter.line('#111', 9, 'M128 50Q190 172 128 294');
  });
  painter.line('#111', 9, 'M32 188Q62 216 96 200');
  painter.dot('#000', 96, 140, 27);
  painter.dot('#fff', 96, 140, 15);
}

/** Paints in grey, and softens by about `blur` pixels. Safari has no canvas filter to do it. */
function field(blur: number, paint: (painter: Painter) => void): Field {
  const { width, height } = SHEET;
  const painter = new Painter(width, height);
  painter.rect('#000', [0, 0, width, height]);
  paint(painter);
  const { data } = painter.context.getImageData(0, 0, width, height);
  const values = new Float32Array(width * height).map((_, index) => (data[index * 4] ?? 0) / 255);

  const keep = Math.exp(-Math.SQRT2 / blur);
  const smear = (first: number, stride: number, count: number): void => {
    let carried = 0;
    for (let at = first, left = count; left > 0; left--, at += stride) {
      carried = carried * keep + (values[at] ?? 0) * (1 - keep);
      values[at] = carried;
    }
  };
  for (let row = 0; row < height; row++) {
    smear(row * width, 1, width);
    smear(row * width + width - 1, -1, width);
  }
  for (let column = 0; column < width; column++) {
    smear(column, width, height);
    smear((height - 1) * width + column, -width, height);
  }
  return (x, y) => values[(y | 0) * width + (x | 0)] ?? 0;
}
