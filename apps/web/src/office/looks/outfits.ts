// An outfit is a hat and a touch on the body. The gloves stay yellow and the legs keep the seat's colour.
import type { Outfit } from '@out-of-order/protocol';
import type { Kit } from '../../stage/kit/kit.ts';
import { cos, PI, range, SIDES, sin, TAU } from '../../stage/maths.ts';
import { mix, PALETTE } from '../../stage/palette.ts';
import { star } from '../effects.ts';
import { cap, dungarees } from '../people/hero.ts';
import { CLOTH } from './colours.ts';

type Build = (kit: Kit, colour: string) => void;

const { ink, paper, white, yellow, teal, slate, steel } = PALETTE;
const around = (count: number): number[] => range(count).map((index) => (index * TAU) / count);

/** A hat is built with the line of its brim at the origin. */
const worn =
  (build: Build): Build =>
  (kit, colour) =>
    kit.group({ at: [0, 0.12, -0.02], pitch: -0.38, even: true }, () => build(kit, colour));

function scarf(kit: Kit, colour: string): void {
  kit.hoop(0.2, 0.08, colour, { at: [0, 0.91, 0.02], pitch: PI / 2 });
  kit.box([0.13, 0.28, 0.06], colour, { at: [-0.1, 0.62, 0.26], roll: -0.12 });
}

function cape(kit: Kit, colour: string): void {
  // biome-ignore format: an outline
  kit.slab([[-0.26, 0.95], [0.26, 0.95], [0.56, 0.2], [0, 0.14], [-0.56, 0.2]], 0.04, colour, { at: [0, 0, -0.28], ink: 0.03 });
}

function bowTie(kit: Kit, colour: string): void {
  for (const side of SIDES) kit.ball(0.075, colour, { at: [side * 0.075, 0.83, 0.25], scale: [1, 0.8, 0.5] });
}

function stripes(kit: Kit, colour: string): void {
  for (const height of [0.66, 0.78])
    kit.hoop(0.275, 0.028, colour, { at: [0, height, 0], pitch: PI / 2, scale: [1, 0.9, 1] });
}

function buttons(kit: Kit, colour: string): void {
  for (const side of SIDES)
    for (const height of [0.66, 0.78]) kit.ball(0.03, colour, { at: [side * 0.08, height, 0.245] });
}

export const OUTFITS: Readonly<Record<Outfit, { readonly hat: Build; readonly body: Build }>> = {
  overalls: { hat: cap, body: dungarees },
  postie: {
    hat: worn((kit) => {
      kit.cylinder(0.39, 0.13, CLOTH.postRed, { at: [0, 0.04, 0] });
      kit.cylinder(0.4, 0.18, CLOTH.navy, { at: [0, 0.16, 0], top: 0.49 });
      kit.box([0.54, 0.05, 0.34], ink, { at: [0, 0.02, 0.39], corner: 0.17 });
      kit.box([0.17, 0.12, 0.03], yellow, { at: [0, 0.16, 0.45], ink: 0 });
    }),
    body(kit) {
      kit.hoop(0.3, 0.035, PALETTE.walnut, { at: [0, 0.68, 0], pitch: PI / 2, scale: [1, 0.9, 1] });
      kit.box([0.32, 0.26, 0.15], CLOTH.postRed, { at: [-0.2, 0.34, 0.26], yaw: -0.4, ink: 0.03 });
      kit.box([0.2, 0.16, 0.02], white, { at: [-0.2, 0.54, 0.27], yaw: -0.4, roll: 0.25 });
    },
  },
  beanie: {
    hat: worn((kit) => {
      kit.ball(0.41, teal, { cut: PI / 2, scale: [1, 1.1, 1] });
      kit.hoop(0.39, 0.075, paper, { at: [0, 0.04, 0], pitch: PI / 2, sides: 14 });
      kit.ball(0.13, paper, { at: [0, 0.53, 0] });
    }),
    body: (kit) => scarf(kit, teal),
  },
  baker: {
    hat: worn((kit) => {
      kit.cylinder(0.38, 0.27, white, { at: [0, 0.04, 0] });
      for (const angle of around(6)) kit.ball(0.2, white, { at: [sin(angle) * 0.25, 0.4, cos(angle) * 0.23] });
      kit.ball(0.25, white, { at: [0, 0.48, 0] });
    }),
    body(kit) {
      buttons(kit, slate);
      kit.hoop(0.2, 0.06, CLOTH.postRed, { at: [0, 0.91, 0.02], pitch: PI / 2 });
    },
  },
  headset: {
    hat(kit, colour) {
      kit.hoop(0.45, 0.05, paper, { arc: PI, sides: 12 });
      for (const side of SIDES) kit.ball(0.16, colour, { at: [side * 0.41, -0.02, 0], scale: [0.65, 1, 1] });
      kit.limb([-0.42, -0.1, 0.06], [-0.24, -0.24, 0.34], 0.02, ink, { ink: 0 });
      kit.ball(0.055, ink, { at: [-0.21, -0.25, 0.36], ink: 0 });
    },
    body: (kit) => kit.box([0.1, 0.26, 0.05], CLOTH.postRed, { at: [0, 0.6, 0.25] }),
  },
  artist: {
    hat: worn((kit) =>
      kit.group({ at: [0.06, 0.22, 0], roll: -0.25 }, () => {
        kit.ball(0.47, CLOTH.postRed, { scale: [1, 0.42, 1] });
        kit.limb([0, 0.15, 0], [0.02, 0.28, 0], 0.035, CLOTH.postRed);
      }),
    ),
    body: (kit) => stripes(kit, CLOTH.navy),
  },
  'hard-hat': {
    hat: worn((kit, colour) => {
      kit.ball(0.42, white, { at: [0, 0.04, 0], cut: PI / 2, scale: [1, 0.95, 1] });
      kit.cylinder(0.5, 0.05, white, { at: [0, 0.02, 0.04] });
      kit.hoop(0.39, 0.055, colour, { at: [0, 0.05, 0], yaw: PI / 2, arc: PI, ink: 0 });
      kit.cylinder(0.13, 0.12, slate, { at: [0, 0.22, 0.33], pitch: PI / 2 });
      kit.disc(0.1, '#fff08a', { at: [0, 0.22, 0.46], glow: true, ink: 0 });
    }),
    body: (kit) => stripes(kit, steel),
  },
  detective: {
    hat: worn((kit) => {
      kit.cylinder(0.6, 0.05, CLOTH.tweed, { at: [0, 0.05, 0.02] });
      kit.cylinder(0.38, 0.34, CLOTH.tweed, { at: [0, 0.08, 0], top: 0.3 });
      kit.cylinder(0.39, 0.1, PALETTE.coffee, { at: [0, 0.1, 0], top: 0.37, ink: 0 });
    }),
    body(kit) {
      kit.cylinder(0.35, 0.26, CLOTH.tweed, { at: [0, 0.36, 0], top: 0.29 });
      kit.hoop(0.285, 0.04, PALETTE.coffee, { at: [0, 0.6, 0], pitch: PI / 2 });
      buttons(kit, PALETTE.coffee);
    },
  },
  party: {
    hat: worn((kit, colour) =>
      kit.group({ at: [0.08, 0.2, 0.04], roll: -0.22 }, () => {
        kit.cylinder(0.26, 0.6, CLOTH.pink, { top: 0.03 });
        for (const band of [0.14, 0.34])
          kit.hoop(0.26 - band * 0.38, 0.035, colour, { at: [0, band, 0], pitch: PI / 2, ink: 0 });
        kit.ball(0.1, yellow, { at: [0, 0.64, 0] });
      }),
    ),
    body: (kit) => bowTie(kit, yellow),
  },
  astronaut: {
    hat(kit, colour) {
      kit.ball(0.51, white, { cut: PI * 0.66, pitch: -PI / 2, sides: 16 });
      kit.hoop(0.43, 0.06, colour, { at: [0, 0, 0.24], sides: 16 });
      kit.limb([0.36, 0.3, 0], [0.46, 0.62, 0], 0.02, slate);
      kit.ball(0.06, CLOTH.postRed, { at: [0.47, 0.66, 0] });
    },
    body(kit) {
      kit.box([0.44, 0.42, 0.2], steel, { at: [0, 0.5, -0.32], ink: 0.03 });
      kit.box([0.24, 0.14, 0.06], slate, { at: [0, 0.62, 0.25] });
      for (const side of SIDES)
        kit.disc(0.03, side > 0 ? yellow : PALETTE.green, { at: [side * 0.055, 0.69, 0.285], glow: true });
    },
  },
  wizard: {
    hat: worn((kit) => {
      kit.cylinder(0.62, 0.05, CLOTH.navy, { at: [0, 0.05, 0] });
      kit.cylinder(0.38, 0.48, CLOTH.navy, { at: [0, 0.08, 0], top: 0.15 });
      kit.cylinder(0.16, 0.32, CLOTH.navy, { at: [0, 0.51, 0], top: 0.03, roll: -0.5 });
      kit.polygon(star(5, 0.06, 0.14), yellow, { at: [0, 0.3, 0.31], pitch: -0.44, glow: true, ink: 0 });
    }),
    body(kit) {
      cape(kit, CLOTH.navy);
      kit.hoop(0.285, 0.04, yellow, { at: [0, 0.6, 0], pitch: PI / 2 });
    },
  },
  fish: {
    hat: worn((kit) =>
      kit.group({ at: [0, 0.32, 0], roll: 0.12 }, () => {
        const dark = mix(CLOTH.crust, PALETTE.coffee, 0.45);
        kit.ball(0.4, CLOTH.crust, { at: [-0.06, 0, 0], scale: [1.3, 0.78, 0.9] });
        // biome-ignore format: outlines
        for (const fin of [[[0.36, 0.04], [0.74, 0.3], [0.66, 0], [0.74, -0.24], [0.36, -0.06]], [[-0.2, 0.26], [0.08, 0.46], [0.24, 0.2]]] as const)
          kit.slab(fin, 0.06, CLOTH.crust);
        kit.ball(0.055, ink, { at: [-0.36, 0.08, 0.27], ink: 0 });
        for (const x of [-0.14, 0.04])
          for (const y of [-0.07, 0.08])
            kit.hoop(0.075, 0.018, dark, { at: [x, y, 0.355], arc: PI, roll: -PI / 2, ink: 0 });
      }),
    ),
    body: (kit) => scarf(kit, PALETTE.coffee),
  },
  tycoon: {
    hat: worn((kit) => {
      kit.cylinder(0.52, 0.05, CLOTH.charcoal, { at: [0, 0.1, 0] });
      kit.cylinder(0.33, 0.54, CLOTH.charcoal, { at: [0, 0.13, 0], top: 0.37 });
      kit.cylinder(0.345, 0.12, yellow, { at: [0, 0.16, 0], top: 0.355, ink: 0 });
    }),
    body(kit) {
      kit.box([0.17, 0.26, 0.06], white, { at: [0, 0.6, 0.235] });
      bowTie(kit, CLOTH.postRed);
    },
  },
  crown: {
    hat: worn((kit, colour) =>
      kit.group({ at: [0, 0.2, 0.06], roll: 0.1, pitch: 0.2 }, () => {
        kit.cylinder(0.29, 0.18, yellow, { top: 0.33 });
        for (const angle of around(6)) {
          kit.group({ at: [0, 0.15, 0], yaw: angle }, () => {
            // biome-ignore format: an outline
            kit.slab([[-0.13, 0], [0.13, 0], [0, 0.19]], 0.02, yellow, { at: [0, 0, 0.29], pitch: 0.25 });
            kit.ball(0.045, paper, { at: [0, 0.22, 0.34] });
          });
        }
        kit.ball(0.06, colour, { at: [0, 0.09, 0.31], ink: 0 });
      }),
    ),
    body(kit) {
      cape(kit, CLOTH.postRed);
      kit.hoop(0.21, 0.085, white, { at: [0, 0.9, 0], pitch: PI / 2 });
    },
  },
};
