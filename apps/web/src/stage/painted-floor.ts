import { Mesh, MeshLambertMaterial, PlaneGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Footprint } from './kit/scenery-kit.ts';
import { FLOOR_STENCIL } from './materials.ts';
import { PI, range, type Vec2 } from './maths.ts';
import { Painter } from './paint.ts';
import { PALETTE } from './palette.ts';

export type Rectangle = readonly [x: number, z: number, width: number, depth: number];

export interface FloorPainting {
  readonly size: Vec2;
  /** For a floor that does not fill its size. They must not overlap. */
  readonly parts?: readonly Rectangle[];
  readonly footprints: readonly Footprint[];
  /** Both paint in tiles: `under` before the shade of the footprints, and `over` after it. */
  under(painter: Painter): void;
  over?(painter: Painter): void;
}

const TEXTURE_WIDTH = 1536;
const SHADE_PIXELS_PER_TILE = 32;
/** A wide, soft shade and a tight, dark one. */
const SHADE_PASSES = [
  { blur: 0.5, grow: 0.3, strength: 0.62 },
  { blur: 0.12, grow: 0.05, strength: 0.6 },
] as const;

/** A floor with its contact shade painted in, so that things look grounded even with shadows turned off. */
export function paintedFloor({ size, parts = [[0, 0, ...size]], footprints, under, over }: FloorPainting): Mesh {
  const [width, depth] = size;
  const painter = painterInTiles(size, TEXTURE_WIDTH / Math.max(width, depth));
  under(painter);
  for (const { blur, grow, strength } of SHADE_PASSES) {
    painter.isolated((context) => {
      context.globalCompositeOperation = 'multiply';
      context.globalAlpha = strength;
      context.drawImage(blurredShade(paintFootprints(size, footprints, grow), blur), 0, 0, width, depth);
    });
  }
  over?.(painter);
  const plane = mergeGeometries(parts.map((part) => planeOver(part, size)));
  const map = Object.assign(painter.toTexture(), { anisotropy: 2 });
  return Object.assign(new Mesh(plane, new MeshLambertMaterial({ map, ...FLOOR_STENCIL })), { receiveShadow: true });
}

/** It shows its own part of the whole floor's painting. */
function planeOver([x, z, width, depth]: Rectangle, [wholeWidth, wholeDepth]: Vec2): PlaneGeometry {
  const plane = new PlaneGeometry(width, depth).rotateX(-PI / 2).translate(x + width / 2, 0, z + depth / 2);
  const [position, uv] = [plane.getAttribute('position'), plane.getAttribute('uv')];
  for (const corner of range(uv.count))
    uv.setXY(corner, position.getX(corner) / wholeWidth, 1 - position.getZ(corner) / wholeDepth);
  return plane;
}

function painterInTiles([width, depth]: Vec2, pixelsPerTile: number): Painter {
  const painter = new Painter(Math.round(width * pixelsPerTile), Math.round(depth * pixelsPerTile));
  painter.context.scale(pixelsPerTile, pixelsPerTile);
  return painter;
}

function paintFootprints(floorSize: Vec2, footprints: readonly Footprint[], grow: number): HTMLCanvasElement {
  const painter = painterInTiles(floorSize, SHADE_PIXELS_PER_TILE);
  for (const { placement, size, strength, isRound } of footprints) {
    const [width, depth] = [size[0] + grow, size[1] + grow];
    const matrix = placement.elements;
    painter.isolated((context) => {
      context.transform(matrix[0], matrix[2], matrix[8], matrix[10], matrix[12], matrix[14]);
      context.globalAlpha = strength;
      painter.rect(PALETTE.shade, [-width / 2, -depth / 2, width, depth], isRound ? width : 0.1);
    });
  }
  return painter.context.canvas;
}

/** Safari has no canvas filters, so the shapes are drawn out of sight and only their soft shadow lands. */
function blurredShade(shapes: HTMLCanvasElement, blurInTiles: number): HTMLCanvasElement {
  const { context } = new Painter(shapes.width, shapes.height);
  Object.assign(context, {
    shadowColor: PALETTE.shade,
    shadowBlur: blurInTiles * SHADE_PIXELS_PER_TILE,
    shadowOffsetX: shapes.width,
  });
  context.drawImage(shapes, -shapes.width, 0);
  return context.canvas;
}
