import { PI, range, scatter } from '../../../stage/maths.ts';
import type { Painter } from '../../../stage/paint.ts';
import { mix, PALETTE } from '../../../stage/palette.ts';
import type { Site } from '../decor.ts';
import { paintLamplight } from '../night.ts';
import { symbolAt, tilesOf } from '../outline.ts';
import { piecesOf } from '../room.ts';
import { COLOURS } from './colours.ts';
import { LAMPS } from './furniture.ts';
import { baysIn, WINDOW } from './walls.ts';
import { words } from './words.ts';

const LINO = ['#a3bd92', '#95b287'] as const;
/** How far from its wall a window's light lands, at the nearest and the furthest. */
export const SUNBEAM = { near: 1, far: 2.5 } as const;

/** Where the two aisles are stencilled, in the one shift that has room for it. */
const AISLES = [
  [words.firstAisle, 2.4, 4.6],
  [words.lastAisle, 12.5, 4.6],
] as const;

export function paintFloor(painter: Painter, site: Site): void {
  const { plan, hour } = site;
  for (const [x, z] of tilesOf(plan)) {
    painter.rect(mix(LINO[(x + z) % 2 ? 0 : 1], COLOURS.card, scatter(x * 7 + z * 31, 0, 0.1)), [x, z, 1, 1]);
    if ((x + z) % 2 === 0) painter.shape('#e8e6c08c', `M${x} ${z - 0.11}l.11 .11l-.11 .11l-.11 -.11z`);
  }
  for (const { area } of piecesOf(site, 'm')) painter.rect(PALETTE.paper, area);
  if (hour === 'morning') {
    for (const [name, x, z] of AISLES) {
      painter.isolated((context) => {
        context.translate(x, z);
        context.rotate(-PI / 2);
        context.scale(0.02, 0.02);
        painter.text('#4f806866', name, 0, 0, 42);
      });
    }
  }
  for (const [x, z] of tilesOf(plan)) {
    const isBesideFurniture = /\d/.test(symbolAt(plan, x - 1, z) + symbolAt(plan, x, z - 1));
    if (scatter(x * 13 + z * 5) < (isBesideFurniture ? 0.6 : 0.03)) strayCards(painter, x, z);
  }
}

export function paintLight(painter: Painter, site: Site): void {
  for (const [x, z] of tilesOf(site.plan)) {
    if (LAMPS.includes(symbolAt(site.plan, x, z))) paintLamplight(painter, x + 0.5, z + 0.5, 1.9, '#ffe9a0');
  }
  const [pane, deep] = [WINDOW.width / 2, (SUNBEAM.far - SUNBEAM.near) / 3];
  for (const { x, z, wall } of baysIn(site).filter(({ fitting }) => fitting === 'window')) {
    painter.isolated((context) => {
      context.translate(x, z);
      context.rotate(wall.side === 'left' ? -PI / 2 : 0);
      for (const each of range(6)) {
        const [left, top] = [((each % 2) - 1) * pane, SUNBEAM.near + (each >> 1) * deep];
        painter.rect(site.isNight ? '#b9c6ff40' : '#fff6c49c', [left + 0.03, top, pane - 0.06, deep - 0.07], 0.04);
      }
    });
  }
}

function strayCards(painter: Painter, x: number, z: number): void {
  for (const card of range(2)) {
    const key = x * 3 + z * 11 + card * 41;
    painter.isolated((context) => {
      context.translate(x + scatter(key, 0.2, 0.7), z + scatter(key + 1, 0.2, 0.7));
      context.rotate(scatter(key + 2, 0, PI));
      painter.rect('#e9e3c0b8', [-0.15, -0.1, 0.3, 0.2], 0.02);
      painter.line('#a04a4855', 0.02, 'M-.11 -.04h.22');
    });
  }
}
