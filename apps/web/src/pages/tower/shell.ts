// A storey with nothing in it: its slab, floor, two walls and windows.
import type { Kit } from '../../stage/kit/kit.ts';
import { PI, range, scatter } from '../../stage/maths.ts';
import { mix, PALETTE } from '../../stage/palette.ts';
import { block, picture } from './props.ts';
import type { Room } from './room.ts';
import { SLAB, STOREY_HEIGHT, type Storey } from './storeys.ts';

const WALL_HEIGHT = STOREY_HEIGHT - SLAB - 0.14;
const THICKNESS = 0.24;
const TILE = 0.8;

export function shell(kit: Kit, storey: Storey, room: Room): void {
  const { width, depth } = storey;
  slab(kit, storey, PALETTE.paper, 0);
  const [columns, rows] = [Math.round(width / TILE), Math.round(depth / TILE)];
  for (const column of range(columns)) {
    for (const row of range(rows)) {
      kit.panel([width / columns, depth / rows], room.tiles[(column + row) % 2 ? 0 : 1], {
        at: [((column + 0.5) * width) / columns, 0, ((row + 0.5) * depth) / rows],
        pitch: -PI / 2,
        even: true,
      });
    }
  }
  wall(kit, width, room, room.windows);
  kit.group({ at: [0, 0, depth], yaw: PI / 2 }, () => wall(kit, depth + THICKNESS, room, [depth / 2 - 0.2]));
}

/** The bright edge that marks the chosen storey. */
export function rim(kit: Kit, storey: Storey): void {
  kit.group({ glow: true, foot: '#f0a316' }, () => slab(kit, storey, PALETTE.yellow, 0.006));
}

function slab(kit: Kit, { width, depth }: Storey, colour: string, swell: number): void {
  kit.box([width + 0.5 + swell * 9, SLAB - 0.02 + swell, depth + 0.46 + swell * 9], colour, {
    at: [width / 2 - 0.06, -SLAB, depth / 2 - 0.04],
    bevel: 0.07,
    even: true,
  });
}

function wall(kit: Kit, length: number, { wall: paint, dado }: Room, windows: readonly number[]): void {
  const middle = length / 2;
  kit.box([length, WALL_HEIGHT, THICKNESS], mix(paint, dado, 0.25), {
    at: [middle, 0, -THICKNESS / 2],
    bevel: 0,
    even: true,
    foot: mix(paint, PALETTE.white, 0.25),
  });
  block(kit, [length, 0.56, 0.04], dado, [middle, 0, 0.02]);
  for (const y of [0, 0.54]) block(kit, [length, 0.08, 0.09], PALETTE.paper, [middle, y, 0.04]);
  kit.box([length + 0.1, 0.12, THICKNESS + 0.14], dado, { at: [middle, WALL_HEIGHT, -THICKNESS / 2] });
  for (const x of windows) picture(kit, [1.7, 1.1], PALETTE.paper, [x, 1.35, 0.04], () => view(kit, x));
}

function view(kit: Kit, variety: number): void {
  kit.panel([1.7, 1.1], '#7fcdf0', { foot: '#eaf8f2' });
  for (const building of range(5)) {
    const [x, height] = [building * 0.33 - 0.66, scatter(building + variety, 0.25, 0.7)];
    kit.panel([0.28, height], '#8dbcd8', { at: [x, height / 2 - 0.55, 0.01] });
    kit.panel([0.08, 0.09], '#fff0b8', { at: [x + 0.04, height - 0.68, 0.02], glow: true });
  }
  kit.panel([0.07, 1.1], PALETTE.paper, { at: [0, 0, 0.03] });
}

/** The shade that gathers at the foot of the back wall. It is a decal. */
export function wallShade(kit: Kit, { width, y }: Storey): void {
  kit.panel([width, 1.4], '#4a3868', {
    at: [-width / 2, y + 0.01, 0.7],
    pitch: -PI / 2,
    glow: true,
    opacity: (_, back) => (back > 0 ? 0.34 : 0),
  });
}
