// Pale terrazzo, with sun through the arches by day and the glow of the work that was left on by night.
import { cos, cycle, PI, range, scatter, sin, TAU } from '../../../stage/maths.ts';
import type { Painter } from '../../../stage/paint.ts';
import { mix, PALETTE } from '../../../stage/palette.ts';
import type { Site } from '../decor.ts';
import { paintLamplight } from '../night.ts';
import { piecesOf, wallsOf } from '../room.ts';
import { PAINTS } from './colours.ts';
import { fittingsOf } from './walls.ts';

const CHIPS = ['#f5c6ba', '#c4e2d8', '#f3dca8', '#d6d0e8'] as const;
const CHIPS_A_TILE = 6;
const SEAM = '#e8dacd';
/** By the symbol of what stands on them. They have corners, so that none is taken for a spill. */
const RUGS = { 3: '#ffdcd0', 4: '#ffe9b8', 5: '#cdeae2' } as const;
const RUG_MARGIN = 0.4;

export function paintTerrazzo(painter: Painter, site: Site): void {
  const [width, depth] = site.size;
  painter.rect('#f6ece2', [0, 0, width, depth]);
  if (site.hour === 'morning') paintColourWheel(painter, width / 2, depth / 2, depth * 0.4);
  for (const chip of range(width * depth * CHIPS_A_TILE)) {
    const size = scatter(chip + 0.75, 0.025, 0.085);
    painter.isolated((context) => {
      context.translate(scatter(chip, 0, width), scatter(chip + 0.25, 0, depth));
      context.rotate(scatter(chip + 0.5, 0, TAU));
      context.scale(size, size);
      painter.shape(cycle(CHIPS, chip), 'M-1-.6L.4-1 1 .3-.3 .9z');
    });
  }
  for (const seam of range(Math.ceil(Math.max(width, depth) / 2))) {
    painter.rect(SEAM, [seam * 2 + 1, 0, 0.03, depth]);
    painter.rect(SEAM, [0, seam * 2 + 1, width, 0.03]);
  }
  if (site.hour !== 'morning') paintRugs(painter, site);
}

function paintRugs(painter: Painter, site: Site): void {
  for (const [symbol, colour] of Object.entries(RUGS)) {
    for (const { area } of piecesOf(site, symbol)) {
      const [x, z, across, deep] = area;
      painter.rect(colour, [x - RUG_MARGIN, z - RUG_MARGIN, across + 2 * RUG_MARGIN, deep + 2 * RUG_MARGIN], 0.3);
    }
  }
}

/** Only the Morning has one, since no ink is spilt then that it could be taken for. */
function paintColourWheel(painter: Painter, x: number, z: number, radius: number): void {
  const slices = 2 * PAINTS.length;
  painter.dot(PALETTE.white, x, z, radius + 0.12);
  for (const slice of range(slices)) {
    const [from, to] = [slice, slice + 1].map(
      (edge) => `${x + cos((edge * TAU) / slices) * radius} ${z + sin((edge * TAU) / slices) * radius}`,
    );
    const path = `M${x} ${z}L${from}A${radius} ${radius} 0 0 1 ${to}z`;
    painter.shape(mix(cycle(PAINTS, slice), PALETTE.paper, 0.58), path);
    painter.line(PALETTE.white, 0.07, path);
  }
  painter.dot(PALETTE.paper, x, z, radius * 0.3);
}

export function paintStudioLight(painter: Painter, site: Site): void {
  for (const wall of wallsOf(site).filter(({ hidesFloor }) => !hidesFloor)) {
    for (const [, along] of fittingsOf(wall, site).filter(([fitting]) => fitting === 'window')) {
      painter.isolated((context) => {
        context.translate(wall.x, wall.z);
        if (wall.side === 'left') context.rotate(-PI / 2);
        if (site.isNight && wall.side === 'back') paintLamplight(painter, along, 0.3, 1.3, '#ffb0a0');
        else if (wall.side === 'left') paintBeam(painter, along, site.isNight ? '#cfdcff40' : '#fff6c8a0');
      });
    }
  }
  if (!site.isNight) return;
  for (const { area } of [...'1235'].flatMap((symbol) => piecesOf(site, symbol)))
    paintLamplight(painter, area[0] + area[2] / 2, area[1] + area[3] / 2 + 0.4);
}

/** The four panes of an arch, thrown slantwise from a wall that runs along x. */
function paintBeam(painter: Painter, middle: number, colour: string): void {
  painter.context.transform(1, 0, 0.45, 1, middle, 0);
  painter.shape(
    colour,
    'M-.5 .7h.46v.9h-.46zM.04 .7h.46v.9h-.46zM-.5 1.7h.46v.8q-.46 0-.46-.8zM.04 1.7h.46q0 .8-.46 .8z',
  );
}
