// Toner and paper: in the hand, on their shelves, and missing from a printer.
import type { Supply } from '@out-of-order/games/printers';
import { INK_WIDTH } from '../../../office/people/person.ts';
import type { Kit } from '../../../stage/kit/kit.ts';
import { PI, range, SIDES, scatter, type Vec3 } from '../../../stage/maths.ts';
import { mix, PALETTE } from '../../../stage/palette.ts';
import { SCREEN_PLACE, screen } from './printer.ts';
import { drop, SUPPLY_COLOURS } from './supply-badges.ts';

export const SUPPLIES = ['toner', 'paper'] as const;

export const SHELF_HEIGHT = 1.3;
const RACK_HEIGHT = 0.62;
const CARTRIDGE_BASE = '#3b3850';

export function cartridge(kit: Kit): void {
  kit.box([0.38, 0.5, 0.34], SUPPLY_COLOURS.toner, { at: [0, 0.08, 0], bevel: 0.08, even: true });
  kit.box([0.4, 0.13, 0.36], CARTRIDGE_BASE);
  kit.cylinder(0.09, 0.13, PALETTE.white, { at: [0, 0.57, 0], even: true });
  for (const side of range(4)) {
    kit.group({ yaw: (side * PI) / 2, ink: 0, glow: true }, () =>
      drop(kit, PALETTE.white, { at: [0, 0.34, side % 2 ? 0.195 : 0.175], scale: 0.55 }),
    );
  }
}

function ream(kit: Kit): void {
  kit.box([0.62, 0.2, 0.46], PALETTE.white, { bevel: 0.03, even: true });
  kit.box([0.24, 0.21, 0.47], SUPPLY_COLOURS.paper, { at: [0, -0.003, 0], bevel: 0, even: true, ink: 0 });
}

export type HeldPart = 'body' | 'leftArm' | Supply;

/** It has the joints of the arm that carries it. Like the wrench, it is too large for a hand, so that it shows from afar. */
export function heldSupply(kit: Kit<HeldPart>): void {
  const hand: Vec3 = [0.52, 0.66, 0.14];
  kit.part('body', [0, 0.45, 0], () =>
    kit.part('leftArm', [0.25, 0.84, 0], () =>
      kit.group({ at: hand, roll: -0.2, ink: INK_WIDTH }, () => {
        kit.part('toner', [0, 0, 0], () => kit.group({ at: [0.1, 0, 0], scale: 1.25 }, () => cartridge(kit)));
        kit.part('paper', [0, 0, 0], () => kit.group({ at: [0.16, 0.04, 0], scale: 1.1 }, () => reams(kit)));
      }),
    ),
  );
}

export function reams(kit: Kit): void {
  for (const index of range(3))
    kit.group({ at: [0, index * 0.22, 0], yaw: scatter(index + 3, -0.25, 0.25) }, () => ream(kit));
}

/** Blue, like the cabinet and everything else that is the player's, but open, with its stock on top. */
export function supplyShelf(kit: Kit<Supply>): void {
  const board = mix(PALETTE.blue, PALETTE.white, 0.3);
  kit.group({ ink: INK_WIDTH }, () => {
    kit.box([0.94, RACK_HEIGHT - 0.06, 0.84], PALETTE.blue, { bevel: 0.07 });
    kit.box([1.02, 0.1, 0.92], board, { at: [0, RACK_HEIGHT - 0.1, 0], bevel: 0.05 });
    kit.part('toner', [0, RACK_HEIGHT, 0], () => {
      for (const [x, z] of [
        [-0.24, 0.2],
        [0.24, 0.2],
        [0, -0.22],
      ] as const)
        kit.group({ at: [x, RACK_HEIGHT, z], scale: z < 0 ? 1.05 : 0.9 }, () => cartridge(kit));
      front(kit, SUPPLY_COLOURS.toner);
    });
    kit.part('paper', [0, RACK_HEIGHT, 0], () => {
      kit.group({ at: [0, RACK_HEIGHT, 0], scale: [1.3, 1, 1.4] }, () => reams(kit));
      front(kit, PALETTE.white);
    });
  });
}

/** More of the stock, in the rack's pigeonholes. */
function front(kit: Kit, colour: string): void {
  kit.group({ ink: 0 }, () => {
    kit.panel([0.76, 0.34], mix(PALETTE.blue, PALETTE.ink, 0.7), { at: [0, 0.28, 0.423] });
    for (const slot of range(3))
      kit.box([0.19, 0.26, 0.06], colour, { at: [slot * 0.24 - 0.24, 0.12, 0.42], even: true });
  });
}

export type LackPart = Supply | 'tears' | 'cartridge' | 'tray';

/** Worn by a broken printer. Out of toner it weeps under an empty cartridge, and out of paper it gapes at its tray. */
export function lack(kit: Kit<LackPart>): void {
  kit.part('toner', [0, 0, 0], () => {
    kit.group({ at: SCREEN_PLACE, glow: true }, () =>
      // biome-ignore format: an eye, and half a mouth
      screen(kit, PALETTE.red, PALETTE.white, [[[0.1, 0.09], [0.25, 0.04]], [[0, -0.04], [0.05, -0.06], [0.08, -0.1]]]),
    );
    kit.part('tears', [0, 0.76, 0.46], () => {
      for (const side of SIDES) tears(kit, side);
    });
    kit.part('cartridge', [0, 0.96, 0.1], () =>
      kit.group({ at: [0, 0.92, 0.1], ink: INK_WIDTH }, () => {
        kit.box([0.42, 0.5, 0.38], '#e6f6fb', { bevel: 0.08, even: true });
        kit.box([0.44, 0.14, 0.4], SUPPLY_COLOURS.toner, { even: true, ink: 0 });
        kit.cylinder(0.09, 0.12, CARTRIDGE_BASE, { at: [0, 0.49, 0] });
      }),
    );
  });
  kit.part('paper', [0, 0, 0], () => {
    kit.group({ at: SCREEN_PLACE, glow: true }, () => {
      screen(kit, PALETTE.red, PALETTE.white, []);
      for (const [x, y, radius] of [
        [-0.21, 0.03, 0.085],
        [0.21, 0.03, 0.085],
        [0, -0.03, 0.1],
      ] as const) {
        kit.disc(radius, PALETTE.white, { at: [x, y, 0.016] });
        kit.disc(radius * 0.6, PALETTE.ink, { at: [x, y - Math.abs(x) * 0.12, 0.02] });
      }
    });
    kit.part('tray', [0, 0.2, 0.3], () => emptyTray(kit));
  });
}

function tears(kit: Kit, side: number): void {
  const arc: Vec3[] = [
    [side * 0.19, 0.78, 0.46],
    [side * 0.27, 0.74, 0.64],
    [side * 0.33, 0.48, 0.76],
    [side * 0.36, 0.06, 0.8],
  ];
  arc.slice(1).forEach((to, index) => {
    kit.limb(arc[index] as Vec3, to, 0.052, SUPPLY_COLOURS.toner, { even: true, ink: 0.022 });
  });
}

function emptyTray(kit: Kit): void {
  kit.group({ at: [0, 0.24, 0.66], pitch: 0.12, even: true, ink: 0.03 }, () => {
    kit.box([0.74, 0.05, 0.64], CARTRIDGE_BASE);
    for (const side of SIDES) kit.box([0.07, 0.2, 0.64], SUPPLY_COLOURS.paper, { at: [side * 0.38, 0, 0] });
    kit.box([0.84, 0.2, 0.07], SUPPLY_COLOURS.paper, { at: [0, 0, 0.33] });
  });
}
