// Spilt ink, as decals of radius one. Every printer leaks the same marbled pink, which nothing else on a floor is.
import { LYING } from '../../../office/floor-marks.ts';
import type { Kit } from '../../../stage/kit/kit.ts';
import { cos, range, scatter, sin, TAU, type Vec2 } from '../../../stage/maths.ts';
import { mix, PALETTE } from '../../../stage/palette.ts';

export const INK = '#f5519c';
export const DEEP_INK = mix(INK, PALETTE.ink, 0.22);

export type SpillPart = 'reach' | 'edge' | 'pool' | 'swirls' | 'ripple';

const EDGE_POINTS = 96;
const DASHES = 24;

/** The rule's edge is a circle, and the drawn one strays from it by less than the width of a foot. */
function edgeAt(angle: number, size = 1): Vec2 {
  const radius = size * (1 + 0.055 * sin(angle * 7) + 0.03 * sin(angle * 3 + 1) + 0.015 * sin(angle * 11));
  return [cos(angle) * radius, sin(angle) * radius];
}

const arcOf = (from: number, to: number, points: number, size?: number): Vec2[] =>
  range(points).map((point) => edgeAt(from + ((to - from) * point) / (points - 1), size));
const blob = (size?: number): Vec2[] => arcOf(0, TAU, EDGE_POINTS + 1, size).slice(1);

export function spill(kit: Kit<SpillPart>): void {
  kit.group({ ...LYING, glow: true }, () => {
    kit.part('reach', [0, 0, 0], () => {
      kit.polygon(blob(), INK, { opacity: 0.13 });
      for (const dash of range(DASHES))
        kit.stroke(arcOf((dash * TAU) / DASHES, ((dash + 0.5) * TAU) / DASHES, 3), 0.028, DEEP_INK);
    });
    kit.part('edge', [0, 0, 0], () => kit.polygon(blob(), PALETTE.ink));
    kit.part('pool', [0, 0, 0], () => {
      kit.polygon(blob(), DEEP_INK);
      kit.polygon(blob(0.94), INK);
      kit.part('swirls', [0, 0, 0], () => swirls(kit));
      for (const from of range(3).map((shine) => 0.3 + shine * 2.1)) {
        kit.stroke(arcOf(from, from + 0.3, 5, 0.83), 0.035, PALETTE.white);
        kit.disc(0.02, PALETTE.white, { at: [...edgeAt(from + 0.4, 0.83), 0] });
      }
      kit.part('ripple', [0, 0, 0], () => kit.ring(0.8, 0.84, PALETTE.white, { opacity: 0.55 }));
    });
  });
}

function swirls(kit: Kit): void {
  kit.polygon(blob(0.7), mix(INK, PALETTE.white, 0.16), { roll: 2 });
  ['#ffe27a', '#ffb4d4', '#ffa184', '#ffb4d4'].forEach((colour, ribbon) => {
    const start = (ribbon * TAU) / 4;
    const side = (lean: number): Vec2[] =>
      range(15).map((point) => {
        const along = point / 14;
        const width = sin(along * (TAU / 2)) * scatter(ribbon, 0.02, 0.035);
        const radius = 0.3 + along * 0.4 + lean * width + sin(along * 9) * 0.02;
        return [cos(start + along * 2.2) * radius, sin(start + along * 2.2) * radius];
      });
    kit.polygon([...side(1), ...side(-1).slice(1, -1).reverse()], colour);
  });
}

/** It points along +z. */
export function footprint(kit: Kit): void {
  kit.group({ ...LYING, glow: true }, () => {
    kit.disc(0.085, INK, { at: [0, -0.06, 0], scale: [1, 1.4, 1] });
    kit.disc(0.06, INK, { at: [0, 0.14, 0] });
  });
}
