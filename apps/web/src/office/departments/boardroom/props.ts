// The Boardroom's small things. Each stands on the origin and faces +z.
import type { Kit } from '../../../stage/kit/kit.ts';
import { PI, range, SIDES } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import { BRASS, LEATHER, MARBLE, OAK } from './colours.ts';

export function armchair(kit: Kit): void {
  kit.cylinder(0.28, 0.05, BRASS);
  kit.cylinder(0.05, 0.26, BRASS);
  kit.box([0.66, 0.16, 0.58], LEATHER, { at: [0, 0.22, 0], bevel: 0.07 });
  kit.box([0.66, 0.62, 0.16], LEATHER, { at: [0, 0.28, -0.28], bevel: 0.08 });
  for (const side of SIDES) kit.box([0.12, 0.2, 0.5], LEATHER, { at: [side * 0.34, 0.34, 0], bevel: 0.05 });
}

export function bankersLamp(kit: Kit): void {
  kit.cylinder(0.1, 0.03, BRASS);
  kit.cylinder(0.025, 0.26, BRASS);
  kit.box([0.38, 0.12, 0.2], '#7fe0a8', { at: [0, 0.24, 0], bevel: 0.06, glow: true });
}

function plinth(kit: Kit): void {
  kit.box([0.84, 0.1, 0.84], OAK);
  kit.box([0.68, 0.3, 0.68], MARBLE, { at: [0, 0.1, 0] });
  kit.box([0.8, 0.06, 0.8], BRASS, { at: [0, 0.38, 0], even: true });
}

/** Awarded by the board, to the board. */
export function trophy(kit: Kit): void {
  plinth(kit);
  kit.group({ at: [0, 0.44, 0], even: true, yaw: PI / 4 }, () => {
    // biome-ignore format: a profile
    kit.lathe([[0.17, 0], [0.05, 0.06], [0.05, 0.16], [0.2, 0.26], [0.24, 0.46], [0, 0.4]], BRASS, { sides: 12 });
    for (const side of SIDES) kit.hoop(0.09, 0.025, BRASS, { at: [side * 0.27, 0.33, 0] });
  });
}

export function goldenPaperclip(kit: Kit): void {
  plinth(kit);
  kit.group({ at: [0, 0.68, 0], yaw: PI / 4, roll: 0.35, even: true }, () => {
    kit.hoop(0.15, 0.04, BRASS, { scale: [1, 1.5, 1], sides: 12 });
    kit.hoop(0.07, 0.035, BRASS, { scale: [1, 1.9, 1], arc: 1.5 * PI });
  });
}

export function globe(kit: Kit): void {
  kit.cylinder(0.4, 0.08, OAK);
  kit.cylinder(0.07, 0.2, OAK);
  kit.group({ at: [0, 0.52, 0], roll: 0.4 }, () => {
    kit.ball(0.33, PALETTE.teal);
    for (const land of range(5))
      kit.group({ yaw: land * 1.3, pitch: (land % 3) * -0.5 }, () =>
        kit.ball(0.15, PALETTE.floor, { at: [0, 0, 0.26], scale: [1.1, 0.8, 0.6] }),
      );
    kit.hoop(0.38, 0.025, BRASS, { sides: 14 });
  });
}

export function goldBars(kit: Kit): void {
  kit.box([0.88, 0.1, 0.88], OAK);
  for (const level of range(4)) {
    for (const bar of range(level < 2 ? 3 : 4 - level)) {
      const offset = (bar - (level < 2 ? 2 : 3 - level) / 2) * 0.27;
      kit.group({ yaw: ((level % 2) * PI) / 2 }, () =>
        kit.box([0.24, 0.15, 0.76 - level * 0.08], BRASS, { at: [offset, 0.1 + level * 0.15, 0], even: true }),
      );
    }
  }
}
