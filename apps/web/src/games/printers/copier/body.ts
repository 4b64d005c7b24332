// An ordinary printer that got promoted. The origin is the foot of the middle of its front, and it faces +z.
import type { Kit } from '../../../stage/kit/kit.ts';
import { cos, PI, range, SIDES, sin, TAU, type Vec2 } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import { lettering } from './lettering.ts';
import { words } from './words.ts';

export const COPIER_COLOURS = { body: '#9440d8', dark: '#4b2a7c', casing: '#f6ecf4', gold: '#ffc94a' } as const;
const { body: BODY, dark: DARK, casing: CASING, gold: GOLD } = COPIER_COLOURS;
const SCREEN = '#1e1638';

export const COPIER_INK = 0.055;
export const PLINTH_HEIGHT = 1.25;
/** How far behind its front the torso turns. */
export const TORSO_SETBACK = 1.4;
export const COPIER_HEIGHT = 5.3;
export const LOOKS = ['glaring', 'dizzy', 'wincing'] as const;
export type Look = (typeof LOOKS)[number];

/** A number is a side, -1 or 1, or a phase, counted from 0. */
export type CopierPart =
  | Look
  | `${'drawer' | 'drawerLight' | 'brow' | 'trays' | 'spiral' | 'lamp' | 'plaster'} ${number}`
  | 'torso'
  | 'furnace'
  | 'jam'
  | 'head'
  | 'pupils'
  | 'monocle'
  | 'scanner'
  | 'lid'
  | 'crown'
  | 'fallenCrown'
  | 'flag';

type CopierKit = Kit<CopierPart>;

export function copierBody(kit: CopierKit): void {
  kit.detail = 1.4;
  kit.group({ ink: COPIER_INK }, () => {
    plinth(kit);
    kit.group({ at: [0, PLINTH_HEIGHT, -TORSO_SETBACK] }, () => {
      kit.part('torso', [0, 0, 0], () => kit.group({ scale: 1.16, pitch: -0.08 }, () => torso(kit)));
      kit.part('fallenCrown', [0, 1.5, 0.3], () => kit.group({ at: [0, 1.5, 0.3] }, () => crown(kit)));
      kit.part('flag', [0.85, 0.5, 0.6], () => whiteFlag(kit));
    });
  });
}

function plinth(kit: CopierKit): void {
  kit.box([4.9, PLINTH_HEIGHT - 0.12, 2.8], DARK, { at: [0, 0.1, -1.45], bevel: 0.16 });
  kit.box([4.7, 0.14, 2.6], PALETTE.ink, { at: [0, 0, -1.45], ink: 0 });
  kit.box([2.4, 0.7, 0.14], GOLD, { at: [0, 0.34, -0.05], bevel: 0.07, even: true });
  for (const phase of range(3)) {
    kit.group({ at: [(phase - 1) * 0.74, 0.69, 0.03], roll: PI / 4, ink: 0, glow: true }, () => {
      kit.panel([0.46, 0.46], PALETTE.ink);
      for (const side of SIDES)
        kit.panel([0.34, 0.07], PALETTE.white, { at: [0, 0, 0.01], roll: ((side + 1) * PI) / 4 });
      kit.part(`lamp ${phase}`, [0, 0, 0], () => {
        kit.panel([0.35, 0.35], '#f08aff', { at: [0, 0, 0.02] });
        kit.panel([0.13, 0.13], PALETTE.white, { at: [0, 0, 0.03] });
      });
    });
  }
  for (const side of SIDES) {
    kit.part(`drawer ${side}`, [0, 0, 0], () => kit.group({ at: [side * 1.86, 0.26, -0.5] }, () => drawer(kit, side)));
    for (const vent of range(4))
      kit.box([0.04, 0.07, 1.6], PALETTE.ink, { at: [side * 2.45, 0.35 + vent * 0.17, -1.5], ink: 0 });
  }
}

function drawer(kit: CopierKit, side: number): void {
  kit.box([0.9, 0.74, 1], BODY, { bevel: 0.07, even: true });
  kit.box([0.44, 0.1, 0.08], GOLD, { at: [0, 0.42, 0.52], ink: 0.025 });
  kit.part(`drawerLight ${side}`, [0, 0, 0], () => {
    kit.box([0.94, 0.78, 1.04], PALETTE.green, { at: [0, -0.02, 0], bevel: 0.07, even: true, ink: 0 });
    kit.panel([0.7, 0.8], SCREEN, { at: [0, 0.77, 0], pitch: -PI / 2, glow: true, ink: 0 });
    for (const cog of SIDES) kit.hoop(0.13, 0.06, GOLD, { at: [cog * 0.16, 0.78, 0.25], sides: 6, ink: 0.02 });
  });
}

/** Its output slot is its mouth, and its sorter trays are its epaulettes. */
function torso(kit: CopierKit): void {
  kit.box([3.7, 0.3, 2.2], BODY, { at: [0, 0, 0.05], bevel: 0.13 });
  kit.box([3.3, 1.5, 1.7], BODY, { at: [0, 0.2, -0.15], bevel: 0.1 });
  kit.panel([2.95, 1.35], '#2a0f2e', { at: [0, 0.97, 0.72], glow: true, ink: 0 });
  kit.part('furnace', [0, 0.55, 0.74], () =>
    kit.box([2.5, 0.12, 0.04], '#ff7a3a', { at: [0, 0.49, 0.74], glow: true, ink: 0 }),
  );
  for (const x of [-1.45, -1.02, 1.02, 1.45]) tooth(kit, x, 0.3, 0.36);
  for (const page of range(3))
    kit.box([0.85, 0.02, 0.7], PALETTE.white, {
      at: [page * 0.04, 0.33 + page * 0.04, 0.9 + page * 0.08],
      yaw: (page - 1) * 0.35,
      even: true,
      ink: 0.02,
    });
  kit.part('jam', [0, 0.5, 0.8], () => {
    for (const fold of range(6))
      kit.box([1.2, 0.03, 0.42], PALETTE.white, {
        at: [sin(fold * 2) * 0.08, 0.72 - fold * 0.13, 0.95 + fold * 0.11],
        pitch: fold % 2 ? -0.3 : 1.2,
        even: true,
        ink: 0.025,
      });
  });
  for (const side of SIDES) kit.part(`trays ${side}`, [side * 1.8, 1.3, -0.3], () => trays(kit, side));
  kit.part('head', [0, 1.12, -0.6], () => kit.group({ at: [0, 1.12, 0] }, () => head(kit)));
}

function tooth(kit: Kit, x: number, y: number, length: number): void {
  const outline: Vec2[] = [
    [-0.17, 0],
    [0.17, 0],
    [0, length],
  ];
  kit.slab(outline, 0.06, PALETTE.white, { at: [x, y, 1.02], even: true, ink: 0.025 });
}

function trays(kit: Kit, side: number): void {
  for (const tray of range(3)) {
    kit.group({ at: [side * 1.8, 1.15 + tray * 0.3, -0.3], roll: side * (0.15 + tray * 0.2) }, () => {
      kit.box([1.05, 0.09, 1.1], BODY, { at: [side * 0.45, 0, 0] });
      kit.box([0.8, 0.07, 0.85], PALETTE.white, { at: [side * 0.55, 0.09, 0], even: true, ink: 0.02 });
    });
  }
}

function head(kit: CopierKit): void {
  kit.box([3.8, 1.25, 2.1], CASING, { at: [0, 0, 0.05], bevel: 0.22 });
  for (const place of range(7)) tooth(kit, (place - 3) * 0.42, 0.03, -0.32);
  kit.box([3.15, 0.92, 0.3], SCREEN, { at: [0, 0.16, 0.97], bevel: 0.12, glow: true, ink: 0 });
  kit.group({ at: [0, 0.62, 1.13], glow: true, ink: 0 }, () => {
    for (const look of LOOKS) kit.part(look, [0, 0, 0], () => EYES[look](kit));
  });
  for (const side of SIDES) {
    kit.part(`brow ${side}`, [side * 0.85, 1.02, 1.16], () =>
      kit.box([1.5, 0.24, 0.22], DARK, { at: [side * 0.85, 0.9, 1.16], bevel: 0.1 }),
    );
  }
  kit.part('monocle', [0.72, 0.52, 1.22], () => {
    kit.hoop(0.46, 0.05, GOLD, { at: [0.72, 0.52, 1.24], sides: 16, even: true, ink: 0.02 });
    kit.hoop(0.36, 0.025, GOLD, { at: [1.52, 0.4, 1.2], roll: PI, arc: PI, even: true, ink: 0 });
  });
  plaster(kit, 1, [-1.62, 0.3]);
  plaster(kit, 2, [1.6, 1.02]);
  kit.part('scanner', [0, 1.25, 0], () =>
    kit.box([3.3, 0.1, 1.75], '#8dffd8', { at: [0, 1.22, 0.05], glow: true, ink: 0 }),
  );
  kit.part('lid', [0, 1.32, -0.85], () => {
    kit.box([3.5, 0.22, 1.75], BODY, { at: [0, 1.32, -0.02], bevel: 0.09 });
    kit.part('crown', [-0.7, 1.54, 0.2], () =>
      kit.group({ at: [-0.7, 1.54, 0.2], roll: 0.14, pitch: 0.1 }, () => crown(kit)),
    );
  });
}

/** It has one more at the start of each later phase. */
function plaster(kit: CopierKit, phase: number, [x, y]: Vec2): void {
  kit.part(`plaster ${phase}`, [x, y, 1.14], () => {
    for (const side of SIDES)
      kit.group({ at: [x, y, 1.14], roll: side * 0.7 }, () =>
        kit.box([0.66, 0.2, 0.04], '#f2b98a', { at: [0, -0.1, 0], even: true, ink: 0.02 }),
      );
  });
}

const EYE: readonly Vec2[] = [
  [0.17, 0.04],
  [1.3, 0.32],
  ...range(8).map((point): Vec2 => [0.74 + 0.56 * cos((point * PI) / 7), 0.05 - 0.42 * sin((point * PI) / 7)]),
];

const EYES: Readonly<Record<Look, (kit: CopierKit) => void>> = {
  glaring(kit) {
    for (const side of SIDES)
      kit.polygon(
        EYE.map(([x, y]) => [side * x, y]),
        '#ffe95a',
      );
    kit.part('pupils', [0, 0, 0], () => {
      for (const side of SIDES) {
        kit.disc(0.19, PALETTE.red, { at: [side * 0.7, -0.09, 0.01] });
        kit.disc(0.1, SCREEN, { at: [side * 0.7, -0.1, 0.02], scale: [0.9, 1.2, 1] });
        kit.disc(0.045, PALETTE.white, { at: [side * 0.7 - 0.07, -0.01, 0.03] });
      }
    });
  },
  dizzy(kit) {
    const spiral = range(22).map((point): Vec2 => [cos(point * 0.6) * point * 0.016, sin(point * 0.6) * point * 0.016]);
    for (const side of SIDES)
      kit.part(`spiral ${side}`, [side * 0.72, -0.03, 0], () =>
        kit.stroke(spiral, 0.08, '#8dffd8', { at: [side * 0.72, -0.03, 0] }),
      );
  },
  wincing(kit) {
    for (const side of SIDES)
      // biome-ignore format: a chevron
      kit.stroke([[side * 1.1, 0.22], [side * 0.42, -0.03], [side * 1.1, -0.28]], 0.15, PALETTE.white);
  },
};

function crown(kit: Kit): void {
  kit.cylinder(0.46, 0.24, GOLD, { top: 0.52, even: true, ink: 0.04 });
  for (const point of range(6)) {
    kit.group({ at: [0, 0.2, 0], yaw: (point * TAU) / 6 }, () =>
      // biome-ignore format: a triangle
      kit.slab([[-0.24, 0], [0.24, 0], [0, 0.36]], 0.04, GOLD, { at: [0, 0, 0.46], pitch: 0.25, even: true, ink: 0.03 }),
    );
  }
  kit.ball(0.09, PALETTE.red, { at: [0, 0.13, 0.5], ink: 0 });
}

function whiteFlag(kit: Kit): void {
  kit.group({ at: [0.85, 0.5, 0.6], ink: 0.035 }, () => {
    kit.cylinder(0.045, 2.3, PALETTE.walnut);
    kit.box([1.7, 1.05, 0.04], PALETTE.white, { at: [0.88, 1.2, 0], glow: true });
    words.flag.forEach((line, row) => {
      lettering(kit, line, [1.5, 0.44], PALETTE.red, { at: [0.88, 1.94 - row * 0.44, 0.03] });
    });
  });
}
