import type { Kit } from '../../../../stage/kit/kit.ts';
import { cycle, PI, range, SIDES } from '../../../../stage/maths.ts';
import { PALETTE } from '../../../../stage/palette.ts';

export const GATE_HEIGHT = 0.52;
const FACING_UP = { pitch: -PI / 2, glow: true } as const;
const BINDERS = [PALETTE.teal, PALETTE.paper, PALETTE.clay, PALETTE.blue, PALETTE.paper] as const;

/** The key that a door and its plate share. */
function key(kit: Kit, y: number, colour: string): void {
  kit.group({ ...FACING_UP, at: [0, y, 0] }, () => {
    kit.ring(0.06, 0.14, colour, { at: [-0.14, 0, 0] });
    kit.panel([0.32, 0.08], colour, { at: [0.12, 0, 0] });
    for (const x of [0.13, 0.245]) kit.panel([0.07, 0.14], colour, { at: [x, -0.07, 0] });
  });
}

/** It fills its tile, so that it reads from any side, and sinks into the floor to open. Its top is to be tinted. */
export function gate(kit: Kit<'bars' | 'top'>): void {
  kit.part('bars', [0, 0, 0], () => {
    kit.box([0.7, GATE_HEIGHT, 0.7], PALETTE.ink, { bevel: 0 });
    for (const side of SIDES) {
      for (const along of [-0.37, -0.12, 0.12, 0.37]) {
        kit.cylinder(0.05, GATE_HEIGHT, PALETTE.amber, { at: [along, 0, side * 0.37] });
        kit.cylinder(0.05, GATE_HEIGHT, PALETTE.amber, { at: [side * 0.37, 0, along] });
      }
    }
  });
  kit.part('top', [0, 0, 0], () => {
    kit.box([0.88, 0.012, 0.88], PALETTE.white, { glow: true, corner: 0.1, ink: 0.02 });
    key(kit, 0.014, PALETTE.ink);
  });
}

/** White, to be tinted. It leaves the corners of its tile to show a warning. */
export function plate(kit: Kit): void {
  kit.cylinder(0.37, 0.04, PALETTE.white, { glow: true, ink: 0.025 });
  key(kit, 0.045, PALETTE.ink);
}

/** White, to be tinted. */
export function powerButton(kit: Kit): void {
  kit.cylinder(0.38, 0.04, PALETTE.white, { glow: true, ink: 0.025 });
  kit.group({ ...FACING_UP, at: [0, 0.045, 0] }, () => {
    kit.ring(0.15, 0.24, PALETTE.ink, { arc: 1.6 * PI, roll: 0.7 * PI });
    kit.panel([0.09, 0.28], PALETTE.ink, { at: [0, 0.14, 0] });
  });
}

/** It is blue and yellow, like the player's other tools. */
export function rollingShelf(kit: Kit): void {
  for (const x of SIDES) for (const z of SIDES) kit.ball(0.085, PALETTE.ink, { at: [x * 0.3, 0.085, z * 0.3] });
  kit.box([0.84, 0.08, 0.78], PALETTE.blue, { at: [0, 0.14, 0], ink: 0.022 });
  for (const side of SIDES) kit.box([0.07, 0.36, 0.76], PALETTE.blue, { at: [side * 0.385, 0.2, 0], ink: 0.022 });
  for (const binder of range(5)) {
    const x = (binder - 2) * 0.135;
    kit.box([0.12, 0.3, 0.7], cycle(BINDERS, binder), { at: [x, 0.22, 0], bevel: 0, even: true });
    kit.disc(0.028, PALETTE.ink, { at: [x, 0.32, 0.352] });
  }
  kit.box([0.88, 0.07, 0.82], PALETTE.yellow, { at: [0, 0.54, 0], ink: 0.022, even: true });
  for (const way of range(4)) {
    kit.group({ at: [0, 0.615, 0], yaw: (way * PI) / 2 }, () =>
      kit.polygon(
        [
          [0, 0.33],
          [-0.12, 0.16],
          [0.12, 0.16],
        ],
        PALETTE.ink,
        FACING_UP,
      ),
    );
  }
}

/** Of a machine's way to the player. It is white, to be tinted. */
export function dot(kit: Kit): void {
  kit.cylinder(0.05, 0.03, PALETTE.white, { at: [0, 0.03, 0], glow: true, ink: 0.018, sides: 10 });
}
