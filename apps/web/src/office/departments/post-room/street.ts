// The Post Room is on the ground floor, so it has a street where the others have a sky.
import type { Hour } from '@out-of-order/engine';
import type { Kit, Pose } from '../../../stage/kit/kit.ts';
import type { SceneryKit } from '../../../stage/kit/scenery-kit.ts';
import type { Picture } from '../../../stage/kit/signs.ts';
import { PI, range, SIDES, scatter, type Vec2, type Vec3 } from '../../../stage/maths.ts';
import type { Rectangle } from '../../../stage/painted-floor.ts';
import { mix, PALETTE } from '../../../stage/palette.ts';
import type { Site } from '../decor.ts';
import { partsOf } from '../outline.ts';
import { POST } from './colours.ts';
import { parcel } from './post.ts';
import { STREET } from './walls.ts';
import { words } from './words.ts';

export const LAWN = '#86c4ae';
const PAVING = '#bfd0cc';
const TARMAC = '#7796a8';
const ROAD_PAINT = '#b4c8cf';
/** The ground reaches this far each way, which is past the edge of any screen. */
const FAR = 44;
const PAVEMENT = 1.6;
const ROAD = 5;

/** The van's place, in the notch of each shift's floor, and the tarmac that leads to it. */
const YARDS: Partial<Record<Hour, { readonly van: Pose; readonly drive: Rectangle; readonly parcels: Vec2 }>> = {
  morning: { van: { at: [12.1, 0, 7.9] }, drive: [9.7, 6.7, 5, 4], parcels: [9.65, 8.9] },
  afternoon: { van: { at: [7.9, 0, 9.9], yaw: -PI / 2 }, drive: [6.3, 7.1, 3.1, 4], parcels: [5.7, 8.6] },
  crunch: { van: { at: [11.2, 0, 10.8] }, drive: [8.1, 9.4, 9, 4], parcels: [12.6, 8.8] },
};

const LIVERY: Picture = (painter) => {
  painter.rect(PALETTE.paper, [2, 7, 30, 22], 3);
  painter.line(POST, 2.5, 'M4 9l13 11 13-11');
  words.van.forEach((line, index) => void painter.text(PALETTE.paper, line, 68, 11 + index * 16, 17, 62));
};

export function street(kit: SceneryKit, site: Site): void {
  const [width, depth] = site.size;
  const {
    van: parked = { at: [width / 2, 0, depth + PAVEMENT + 1.4] },
    drive,
    parcels,
  } = YARDS[site.hour ?? 'lunch'] ?? {};
  kit.group({ at: [0, STREET, 0] }, () => {
    ground(kit, site, drive);
    kit.group({ ...parked, scale: 0.88 }, () => van(kit));
    if (parcels) kit.group({ at: [parcels[0], 0, parcels[1]], yaw: 0.2 }, () => parcel(kit, 0.7, 0.45));
    const spots = [
      ...range(Math.ceil(width / 3.4) + 1).map((each): Vec2 => [each * 3.4 - 2, -scatter(each, 3.4, 5)]),
      ...range(Math.ceil(depth / 3.4)).map((each): Vec2 => [-scatter(each + 20, 3.4, 5), each * 3.4 + 0.8]),
    ];
    spots.forEach(
      ([x, z], index) => void kit.group({ at: [x, 0, z], scale: scatter(index + 4, 0.85, 1.15) }, () => tree(kit)),
    );
  });
}

/** Where pigeons loiter on the pavement, and where the snail sets off from. */
export function pavementOf({ size: [width, depth] }: Site): { readonly perches: Vec3[]; readonly lane: Vec3 } {
  return {
    perches: [
      [width + 0.9, STREET, 3.4],
      [width + 1.1, STREET, 4.3],
    ],
    lane: [0, STREET, depth + 1],
  };
}

function ground(kit: Kit, { size: [width, depth], plan }: Site, drive: Rectangle | undefined): void {
  // Each coat lies a little above the last.
  const lay = (coat: number, colour: string, [x, z, across, deep]: Rectangle): void =>
    kit.panel([across, deep], colour, {
      at: [x + across / 2, (coat - 8) * 0.004, z + deep / 2],
      pitch: -PI / 2,
      even: true,
    });
  const [right, front] = [width + PAVEMENT, depth + PAVEMENT];
  lay(0, LAWN, [-FAR, -FAR, 2 * FAR, 2 * FAR]);
  for (const stripe of range(FAR)) lay(1, '#8ecab3', [stripe * 2 - FAR, -FAR, 1, 2 * FAR]);
  lay(2, PAVING, [-PAVEMENT, -PAVEMENT, right + PAVEMENT, front + PAVEMENT]);
  lay(2, PAVING, [right - 1, -FAR, ROAD + 2, 2 * FAR]);
  lay(2, PAVING, [-FAR, front - 1, 2 * FAR, ROAD + 2]);
  for (const x of range(width + 3)) lay(3, '#aec2c2', [x - 1, -PAVEMENT, 0.04, front + PAVEMENT]);
  for (const z of range(depth + 3)) lay(3, '#aec2c2', [-PAVEMENT, z - 1, right + PAVEMENT, 0.04]);
  for (const [x, z, across, deep] of partsOf(plan))
    lay(4, mix(PAVING, PALETTE.shade, 0.25), [x, z, across + 0.55, deep + 0.3]);
  lay(5, TARMAC, [right, -FAR, ROAD, 2 * FAR]);
  lay(5, TARMAC, [-FAR, front, 2 * FAR, ROAD]);
  if (drive) lay(5, TARMAC, drive);
  for (const along of range(FAR).map((dash) => dash * 2 - FAR)) {
    if (along < front - 1 || along > front + ROAD) lay(6, ROAD_PAINT, [right + ROAD / 2, along, 0.13, 1]);
    const isAtCrossing = along >= 0 && along <= 2;
    if (!isAtCrossing && (along < right - 1 || along > right + ROAD))
      lay(6, ROAD_PAINT, [along, front + ROAD / 2, 1, 0.13]);
  }
  for (const bar of range(ROAD)) lay(7, PALETTE.paper, [0.5, front + bar + 0.25, 1.8, 0.5]);
}

/** It faces +x. */
function van(kit: SceneryKit): void {
  kit.box([3.8, 0.01, 1.9], mix(TARMAC, PALETTE.shade, 0.45), { at: [0.15, 0, 0.05], corner: 0.5, even: true });
  kit.box([2.3, 1.25, 1.5], POST, { at: [-0.55, 0.25, 0], bevel: 0.14 });
  kit.box([2.1, 0.08, 1.3], PALETTE.paper, { at: [-0.55, 1.48, 0], corner: 0.14, even: true });
  kit.box([1.3, 0.6, 1.44], POST, { at: [1.1, 0.25, 0], bevel: 0.16 });
  kit.box([0.85, 0.5, 1.32], '#bfe2ea', { at: [0.9, 0.78, 0], bevel: 0.12 });
  kit.box([0.9, 0.1, 1.38], POST, { at: [0.88, 1.24, 0], bevel: 0.05 });
  kit.box([0.14, 0.14, 1.5], PALETTE.steel, { at: [1.76, 0.22, 0] });
  for (const side of SIDES) {
    kit.ball(0.12, '#fff3c0', { at: [1.72, 0.6, side * 0.45], glow: true });
    kit.sign([1.9, 0.7], LIVERY, { at: [-0.55, 1, side * 0.76], yaw: side < 0 ? PI : 0 });
    for (const x of [-1.05, 1.05]) {
      kit.cylinder(0.3, 0.2, '#3d4166', { at: [x, 0.3, side * 0.6], pitch: (side * PI) / 2 });
      kit.cylinder(0.14, 0.04, PALETTE.steel, { at: [x, 0.3, side * 0.79], pitch: (side * PI) / 2 });
    }
  }
}

function tree(kit: Kit): void {
  kit.disc(0.85, '#6aa69c', { at: [0.25, 0.002, 0], pitch: -PI / 2, even: true });
  kit.cylinder(0.13, 1.2, PALETTE.walnut);
  for (const [x, y, z, radius] of [
    [0, 1.9, 0, 0.85],
    [0.5, 1.45, -0.4, 0.6],
    [-0.4, 1.4, 0.5, 0.62],
  ] as const)
    kit.ball(radius, '#8ccb96', { at: [x, y, z], foot: '#4f9a88' });
}
