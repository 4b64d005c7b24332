import type { Hour } from '@out-of-order/engine';
import { PI, scatter } from '../../../stage/maths.ts';
import type { Painter } from '../../../stage/paint.ts';
import { mix, PALETTE } from '../../../stage/palette.ts';
import type { Site } from '../decor.ts';
import { paintLamplight } from '../night.ts';
import { symbolAt, tilesOf } from '../outline.ts';
import { wallsOf } from '../room.ts';
import { POST } from './colours.ts';
import { bareSpotsOf } from './walls.ts';
import { words } from './words.ts';

const WARM = { light: '#f3e4c8', dark: '#e2c9a2', stencil: '#c9a070' };
const COOL = { light: '#dfe6e0', dark: '#c3d5d8', stencil: '#93aebe' };

type Stencil = readonly [words: string, x: number, z: number, turn: number];

const STENCILS: Partial<Record<Hour, readonly Stencil[]>> = {
  morning: [[words.welcome, 5.4, 5.75, 0]],
  afternoon: [[words.loading, 7.5, 6.5, 0]],
  crunch: [
    [words.sorting, 4.5, 7.6, -PI / 2],
    [words.dispatch, 11.6, 7.5, 0],
  ],
};

/** Past the hatch the lino is blue, so that the two rooms read as two. */
function linoAt({ plan }: Site, x: number): typeof WARM {
  const hatch = Math.max(...plan.map((row) => row.indexOf('H')));
  return hatch >= 0 && x > hatch ? COOL : WARM;
}

export function paintLino(painter: Painter, site: Site): void {
  for (const [x, z] of tilesOf(site.plan)) {
    const { light, dark } = linoAt(site, x);
    painter.rect(mix((x + z) % 2 ? light : dark, PALETTE.wood, scatter(x * 17 + z, 0, 0.07)), [x, z, 1.01, 1.01]);
  }
  for (const [text, x, z, turn] of STENCILS[site.hour ?? 'lunch'] ?? []) {
    // A font of under a pixel is not drawn by every browser.
    placed(painter, x, z, turn, 1 / 100, () => painter.text(linoAt(site, x).stencil, text, 0, 0, 66, 400));
  }
  // On a grid, a letter could pass for something to pick up.
  if (site.isNight) return;
  for (const [x, z] of tilesOf(site.plan)) {
    const isByPost = [-1, 1].some((side) =>
      /[12]/.test(symbolAt(site.plan, x + side, z) + symbolAt(site.plan, x, z + side)),
    );
    const key = x * 31 + z * 7;
    if (isByPost && symbolAt(site.plan, x, z) === '.' && scatter(key) > 0.5)
      placed(painter, x + scatter(key + 1, 0.3, 0.7), z + scatter(key + 2, 0.3, 0.7), scatter(key + 3, 0, 3), 1, () =>
        strayLetter(painter),
      );
  }
}

export function paintNightLights(painter: Painter, site: Site): void {
  if (!site.isNight) return;
  for (const wall of wallsOf(site).filter(({ side }) => side === 'back'))
    for (const middle of bareSpotsOf(wall, site).filter((_, spot) => spot % 2 === 0))
      paintLamplight(painter, wall.x + middle, wall.z + 0.3, 1.5);
}

function strayLetter(painter: Painter): void {
  painter.rect(`${PALETTE.shade}40`, [-0.18, -0.11, 0.42, 0.29]);
  painter.rect(PALETTE.white, [-0.2, -0.14, 0.4, 0.28]);
  painter.line(POST, 0.025, 'M-.18-.12L0 .03.18-.12');
}

function placed(painter: Painter, x: number, z: number, turn: number, scale: number, paint: () => void): void {
  painter.isolated((context) => {
    context.translate(x, z);
    context.rotate(turn);
    context.scale(scale, scale);
    paint();
  });
}
