import { Path, RingGeometry, Shape, ShapeGeometry, Vector2 } from 'three';
import type { Kit } from '../../../stage/kit/kit.ts';
import type { Vec2 } from '../../../stage/maths.ts';
import { cos, PI, range, SIDES, sin } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';

const LYING = { at: [0, 0.016, 0], pitch: -PI / 2, glow: true } as const;
const HALF = 0.46;
const ARROW: readonly Vec2[] = [
  [0, 0.3],
  [-0.24, 0.03],
  [-0.095, 0.03],
  [-0.095, -0.2],
  [0.095, -0.2],
  [0.095, 0.03],
  [0.24, 0.03],
];
const CHEVRON: readonly Vec2[] = [
  [0, 0.14],
  [-0.2, -0.03],
  [-0.2, -0.17],
  [0, -0.01],
  [0.2, -0.17],
  [0.2, -0.03],
];

function roundedSquare(half: number, corner: number): Vector2[] {
  return range(16).map((point) => {
    const quadrant = Math.floor(point / 4);
    const angle = ((quadrant + (point % 4) / 3) * PI) / 2;
    const centre = new Vector2(quadrant === 0 || quadrant === 3 ? 1 : -1, quadrant < 2 ? 1 : -1);
    return centre.multiplyScalar(half - corner).add(new Vector2(cos(angle) * corner, sin(angle) * corner));
  });
}

function tile(kit: Kit, fill: string, opacity: number, rim: string): void {
  const inner = roundedSquare(HALF - 0.04, 0.07);
  const frame = new Shape(roundedSquare(HALF, 0.11));
  frame.holes.push(new Path(inner));
  kit.shape(new ShapeGeometry(new Shape(inner)), fill, { opacity });
  kit.shape(new ShapeGeometry(frame), rim);
}

/** Stripes say danger, with or without the red. */
export function dangerTile(kit: Kit): void {
  const reach = HALF - 0.05;
  kit.group(LYING, () => {
    tile(kit, '#a81c48', 0.92, '#ff7d70');
    for (const side of SIDES) {
      for (const [from, to] of [
        [0.07, 0.21],
        [0.35, 0.49],
        [0.63, 0.75],
      ] as const) {
        const stripe: Vec2[] = [
          [from - reach, -reach],
          [to - reach, -reach],
          [reach, reach - to],
          [reach, reach - from],
        ];
        kit.polygon(stripe, '#ff6a5c', { roll: side < 0 ? PI : 0, opacity: 0.8 });
      }
    }
  });
}

/** Under a move that can end the night. */
export function fatalTile(kit: Kit): void {
  kit.group(LYING, () => tile(kit, '#0b0716', 1, '#ff4d4a'));
}

export function playerTile(kit: Kit): void {
  kit.group(LYING, () => tile(kit, '#4d9bff', 0.9, '#cfe8ff'));
}

export function stepTile(kit: Kit): void {
  kit.group(LYING, () => tile(kit, '#ffe9a0', 0.18, '#ffe28a'));
}

export function exitTile(kit: Kit): void {
  kit.group(LYING, () => {
    tile(kit, '#27c072', 1, '#c4ffdf');
    for (const x of [-0.22, 0.04])
      kit.stroke(
        [
          [x, 0.2],
          [x + 0.2, 0],
          [x, -0.2],
        ],
        0.1,
        '#f0fff6',
      );
  });
}

/** Points along -z. */
export function stepArrow(kit: Kit): void {
  kit.slab(ARROW, 0.03, '#ffe052', { at: [0, 0.07, 0], pitch: -PI / 2, glow: true, ink: 0.028 });
}

/** Points along -z. It is white, to be tinted. */
export function machineStep(kit: Kit): void {
  kit.slab(CHEVRON, 0.02, PALETTE.white, { at: [0, 0.05, 0], pitch: -PI / 2, glow: true, ink: 0.028 });
}

/** Of radius one. It stands in for a lamp's light, which would cost far more. */
export function poolOfLight(kit: Kit): void {
  const opacity = (x: number, y: number): number => 0.78 * (1 - Math.min(1, Math.hypot(x, y)) ** 1.3) ** 1.6;
  kit.shape(new RingGeometry(0, 1, 24, 7), '#ffc476', { ...LYING, opacity });
}
