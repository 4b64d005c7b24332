// Herringbone parquet, under a plum carpet that follows the outline a tile in from the edge.
import { range, SIDES, scatter } from '../../../stage/maths.ts';
import type { Painter } from '../../../stage/paint.ts';
import { mix } from '../../../stage/palette.ts';
import type { Site } from '../decor.ts';
import { paintLamplight } from '../night.ts';
import { has, tilesOf } from '../outline.ts';
import { OAK, PLUM } from './colours.ts';

const BLOCK = { across: 0.5, deep: 0.25 };
const AROUND = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dz) => [dx, dz] as const));
const LAMP_EVERY = 5;

export function paintFloor(painter: Painter, site: Site): void {
  paintParquet(painter, site);
  const carpeted = tilesOf(site.plan).filter(([x, z]) => AROUND.every(([dx, dz]) => has(site.plan, x + dx, z + dz)));
  const borders = [
    [0.02, PLUM.dark],
    [-0.12, PLUM.braid],
    [-0.17, PLUM.dark],
    [-0.34, PLUM.carpet],
  ] as const;
  const isCarpeted = (x: number, z: number): boolean => carpeted.some(([column, row]) => column === x && row === z);
  for (const [grown, colour] of borders) {
    for (const [x, z] of carpeted) {
      // A tile reaches to the middle of each carpeted neighbour, so that only the outer edge is drawn in.
      const side = 1 + 2 * grown;
      const [right, front] = [Number(isCarpeted(x + 1, z)), Number(isCarpeted(x, z + 1))];
      painter.rect(colour, [x - grown, z - grown, side + right, side]);
      painter.rect(colour, [
        x - grown,
        z - grown,
        side + right * Number(isCarpeted(x + 1, z + 1)) * front,
        side + front,
      ]);
    }
  }
  for (const [x, z] of carpeted) painter.shape(PLUM.motif, `M${x + 0.5} ${z + 0.37}l.13 .13-.13 .13-.13-.13z`);
}

function paintParquet(painter: Painter, { size: [width, depth] }: Site): void {
  const { across, deep } = BLOCK;
  for (const column of range(width / across)) {
    const slant = (SIDES[column % 2] ?? 1) * across;
    for (const row of range(depth / deep + 4)) {
      const path = `M${column * across} ${(row - 2) * deep - slant / 2}l${across} ${slant}v${deep}l${-across} ${-slant}z`;
      painter.shape(mix(column % 2 ? '#c98c5c' : '#b87a50', OAK, scatter(column * 97 + row, 0, 0.25)), path);
      painter.line('#7a443860', 0.015, path);
    }
  }
}

/** Chandeliers, out of sight. They are dim until the night. */
export function paintLight(painter: Painter, { plan, isNight }: Site): void {
  painter.isolated((context) => {
    context.globalAlpha = isNight ? 0.55 : 0.2;
    for (const [x, z] of tilesOf(plan))
      if (x % LAMP_EVERY === 2 && z % LAMP_EVERY === 2) paintLamplight(painter, x + 0.5, z + 0.5, 2.8);
  });
}
