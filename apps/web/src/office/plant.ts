import type { Kit } from '../stage/kit/kit.ts';
import { range } from '../stage/maths.ts';
import { mix, PALETTE } from '../stage/palette.ts';

export function plant(kit: Kit, { leaves = 10, pot = PALETTE.clay }: { leaves?: number; pot?: string } = {}): void {
  kit.cylinder(0.21, 0.4, pot, { top: 0.29 });
  kit.cylinder(0.32, 0.1, pot, { at: [0, 0.36, 0], sides: 12 });
  kit.cylinder(0.26, 0.02, PALETTE.coffee, { at: [0, 0.45, 0], sides: 10 });
  kit.ball(0.14, PALETTE.deep, { at: [0, 0.55, 0], scale: [1, 2, 1], sides: 6 });
  for (const leaf of range(leaves)) {
    kit.group({ at: [0, 0.42, 0], yaw: leaf * 2.4, pitch: 0.12 + (leaf / leaves) * 0.95 }, () => {
      const green = mix(PALETTE.leaf, '#b4dc7c', (leaf % 3) * 0.25);
      kit.ball(0.2, green, {
        at: [0, 0.66 - leaf * 0.018, 0],
        scale: [0.95, 2.1, 0.3],
        pitch: 0.25,
        sides: leaves > 6 ? 8 : 6,
        foot: PALETTE.deep,
      });
    });
  }
}
