import { INK_WIDTH } from '../../../office/people/person.ts';
import type { Kit } from '../../../stage/kit/kit.ts';
import { PI, range, SIDES, type Vec2 } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';

export const EXPRESSIONS = ['content', 'grinning', 'straining', 'dead'] as const;
export type Expression = (typeof EXPRESSIONS)[number];
export type PrinterPart = Expression | 'page' | 'drawer' | 'jam' | 'glass' | 'lid' | 'lidShell' | 'feeder' | 'flames';

const SCREEN = '#25404e';
const PHOSPHOR = '#5dffb0';
const STROKE = 0.048;
export const SCREEN_PLACE = [0, 0.765, 0.445] as const;

/** Its state changes its outline: shut and square, lid ajar and rocking, or lid blown open and on fire. */
export function printer(kit: Kit<PrinterPart>): void {
  kit.group({ ink: INK_WIDTH }, () => {
    kit.box([0.9, 0.46, 0.8], PALETTE.slate, { at: [0, 0.02, 0], bevel: 0.06 });
    kit.box([1, 0.5, 0.88], PALETTE.paper, { at: [0, 0.46, 0], bevel: 0.11 });
    kit.part('drawer', [0, 0, 0], () => drawer(kit, 0.08));
    kit.part('page', [0, 0.55, 0.42], () =>
      kit.box([0.46, 0.02, 0.32], PALETTE.white, { at: [0, 0.485, 0.57], pitch: 0.4, even: true, ink: 0.024 }),
    );
    kit.part('jam', [0, 0.5, 0.45], () => jam(kit));
    kit.part('lid', [0, 0.97, -0.38], () => kit.group({ at: [0, 0.97, -0.38] }, () => lid(kit)));
  });
  drawer(kit, 0.26);
  kit.box([0.62, 0.05, 0.04], PALETTE.ink, { at: [0, 0.535, 0.43] });
  for (const side of SIDES) {
    for (const vent of range(3))
      kit.box([0.02, 0.035, 0.42], PALETTE.steel, { at: [side * 0.5, 0.6 + vent * 0.08, 0] });
  }
  kit.part('glass', [0, 0, 0], () =>
    kit.panel([0.76, 0.6], PALETTE.white, { at: [0, 0.968, 0], pitch: -PI / 2, glow: true }),
  );
  kit.part('flames', [0, 0.96, 0.15], () => flames(kit));
  kit.group({ at: SCREEN_PLACE, glow: true }, () => {
    for (const expression of EXPRESSIONS) kit.part(expression, [0, 0, 0], () => FACES[expression](kit));
  });
}

function drawer(kit: Kit, height: number): void {
  kit.box([0.74, 0.16, 0.4], '#7d87b2', { at: [0, height, 0.23], ink: 0 });
  kit.box([0.26, 0.035, 0.03], PALETTE.paper, { at: [0, height + 0.07, 0.44], ink: 0 });
}

function lid(kit: Kit<PrinterPart>): void {
  kit.part('lidShell', [0, 0, 0], () => kit.box([0.9, 0.12, 0.76], PALETTE.white, { at: [0, 0, 0.38], bevel: 0.055 }));
  kit.part('feeder', [0, 0.1, 0.16], () => {
    kit.box([0.56, 0.32, 0.06], PALETTE.slate, { at: [0, 0.08, 0.14], pitch: -0.4 });
    kit.box([0.44, 0.42, 0.03], PALETTE.white, { at: [0, 0.1, 0.19], pitch: -0.4, even: true });
    kit.cylinder(0.07, 0.04, PALETTE.green, { at: [0.28, 0.12, 0.6], glow: true, ink: 0 });
  });
}

function jam(kit: Kit): void {
  for (const fold of range(5)) {
    const at = [fold * 0.025, 0.43 - fold * 0.09, 0.62 + fold * 0.07] as const;
    kit.box([0.42, 0.02, 0.17], PALETTE.white, {
      at,
      pitch: fold % 2 ? 0 : 1.2,
      yaw: fold * 0.12,
      even: true,
      ink: 0.02,
    });
  }
}

function flames(kit: Kit): void {
  const tongue: Vec2[] = [
    [0, 0],
    [0.11, 0.04],
    [0.12, 0.12],
    [0.06, 0.25],
    [0, 0.4],
  ];
  for (const [x, z, scale] of [
    [-0.25, 0.2, 1.2],
    [0.02, 0.26, 0.85],
    [0.26, 0.14, 1.35],
  ] as const) {
    kit.lathe(tongue, '#ff7a1f', { at: [x, 0.94, z], scale, roll: -x * 0.7, glow: true, foot: '#ffee6a' });
  }
}

/** Each line is drawn as given, and mirrored. */
export function screen(kit: Kit, background: string, colour: string, lines: readonly (readonly Vec2[])[]): void {
  kit.box([0.68, 0.01, 0.33], background, { pitch: PI / 2, corner: 0.085 });
  for (const side of SIDES) {
    for (const line of lines)
      kit.stroke(
        line.map(([x, y]) => [side * x, y]),
        STROKE,
        colour,
        { at: [0, 0, 0.016] },
      );
  }
}

const FACES: Record<Expression, (kit: Kit) => void> = {
  content: (kit) =>
    screen(kit, SCREEN, PHOSPHOR, [
      [
        [0.16, 0.075],
        [0.16, 0.015],
      ],
      [
        [0, -0.08],
        [0.045, -0.07],
        [0.08, -0.04],
      ],
    ]),
  grinning(kit) {
    screen(kit, PALETTE.green, PALETTE.ink, [
      [
        [0.11, 0.045],
        [0.17, 0.1],
        [0.23, 0.045],
      ],
    ]);
    kit.disc(0.12, PALETTE.ink, { at: [0, -0.01, 0.016], arc: PI, roll: PI });
  },
  straining: (kit) =>
    screen(kit, PALETTE.amber, PALETTE.ink, [
      [
        [0.23, 0.1],
        [0.13, 0.045],
        [0.23, -0.01],
      ],
      [
        [0, -0.1],
        [0.06, -0.06],
        [0.12, -0.1],
      ],
    ]),
  dead: (kit) =>
    screen(kit, PALETTE.red, PALETTE.white, [
      [
        [0.11, 0.1],
        [0.23, -0.02],
      ],
      [
        [0.23, 0.1],
        [0.11, -0.02],
      ],
      [
        [0, -0.07],
        [0.06, -0.1],
      ],
    ]),
};
