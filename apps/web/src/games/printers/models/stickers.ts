import { star } from '../../../office/effects.ts';
import { JAW } from '../../../office/wrench.ts';
import type { Kit } from '../../../stage/kit/kit.ts';
import type { Vec2 } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';

export const STICKERS = ['broken', 'warning', 'wrench', 'incoming', 'meeting', 'report'] as const;
export type Sticker = (typeof STICKERS)[number];

export const layer = (depth: number): { at: [0, 0, number] } => ({ at: [0, 0, depth * 0.01] });

/** Flat signs that face the camera. Each has a shape of its own, so none depends on colour. */
export function stickers(kit: Kit<Sticker>): void {
  kit.group({ glow: true }, () => {
    kit.part('broken', [0, 0, 0], () => {
      badge(kit, star(10, 0.34, 0.45), PALETTE.red);
      exclamation(kit);
    });
    kit.part('warning', [0, 0, 0], () => {
      badge(
        kit,
        [
          [0, 0.38],
          [-0.37, -0.26],
          [0.37, -0.26],
        ],
        PALETTE.amber,
      );
      kit.polygon(
        [
          [0.06, 0.2],
          [-0.12, -0.05],
          [-0.01, -0.05],
          [-0.05, -0.22],
          [0.13, 0.03],
          [0.02, 0.03],
        ],
        PALETTE.ink,
        layer(3),
      );
    });
    kit.part('incoming', [0, 0, 0], () => {
      badge(
        kit,
        [
          [-0.13, 0.3],
          [-0.13, 0],
          [-0.3, 0],
          [0, -0.32],
          [0.3, 0],
          [0.13, 0],
          [0.13, 0.3],
        ],
        PALETTE.violet,
      );
    });
    kit.part('meeting', [0, 0, 0], () => {
      badge(
        kit,
        [
          [-0.36, 0.24],
          [-0.36, -0.14],
          [-0.1, -0.14],
          [0, -0.32],
          [0.1, -0.14],
          [0.36, -0.14],
          [0.36, 0.24],
        ],
        PALETTE.violet,
      );
      for (const x of [-0.19, 0, 0.19]) kit.disc(0.06, PALETTE.white, { at: [x, 0.05, 0.03] });
    });
    kit.part('report', [0, 0, 0], () => {
      badge(
        kit,
        [
          [-0.26, 0.34],
          [-0.26, -0.34],
          [0.26, -0.34],
          [0.26, 0.34],
        ],
        PALETTE.violet,
      );
      for (const y of [-0.2, -0.07, 0.06, 0.19]) kit.panel([0.34, 0.08], PALETTE.white, { at: [0, y, 0.03] });
    });
    kit.part('wrench', [0, 0, 0], () => wrenchBadge(kit));
  });
}

export function wrenchBadge(kit: Kit): void {
  kit.disc(0.44, PALETTE.ink);
  kit.disc(0.385, PALETTE.yellow, layer(1));
  kit.group({ ...layer(2), roll: -0.78 }, () => {
    kit.polygon(JAW, PALETTE.ink, { at: [0, 0.15, 0], scale: 0.62 });
    kit.stroke(
      [
        [0, 0],
        [0, -0.25],
      ],
      0.125,
      PALETTE.ink,
    );
  });
}

export function badge(kit: Kit, outline: readonly Vec2[], colour: string): void {
  const closed = [...outline, ...outline.slice(0, 1)];
  kit.stroke(closed, 0.19, PALETTE.white);
  kit.stroke(closed, 0.1, PALETTE.ink, layer(1));
  kit.polygon(outline, colour, layer(2));
}

function exclamation(kit: Kit): void {
  kit.stroke(
    [
      [0, 0.19],
      [0, -0.02],
    ],
    0.13,
    PALETTE.white,
    layer(3),
  );
  kit.disc(0.07, PALETTE.white, { at: [0, -0.19, 0.03] });
}
