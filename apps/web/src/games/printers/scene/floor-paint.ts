import type { Edge } from '../../../office/departments/outline.ts';
import { range, scatter, type Vec2 } from '../../../stage/maths.ts';
import type { Painter } from '../../../stage/paint.ts';
import type { Rectangle } from '../../../stage/painted-floor.ts';
import { mix, PALETTE } from '../../../stage/palette.ts';

const BOARD: Vec2 = [2, 0.5];
const JOINT = 0.016;

/** Honey boards and sage rugs stay quiet, so that the ink-lined actors carry the picture. */
export function paintBoards(painter: Painter, [width, depth]: Vec2, desks: readonly Rectangle[]): void {
  const [length, breadth] = BOARD;
  painter.rect(mix(PALETTE.floor, PALETTE.wood, 0.5), [0, 0, width, depth]);
  for (const row of range(depth / breadth)) {
    for (const board of range(width / length + 1)) {
      const grain = scatter(row * 17 + board, -0.2, 0.2);
      const colour = mix(PALETTE.floor, grain > 0 ? PALETTE.wood : PALETTE.wall, Math.abs(grain));
      painter.rect(colour, [board * length - (row % 4) * 0.5, row * breadth, length - JOINT, breadth - JOINT], 0.02);
    }
  }
  for (const [x, z, across, deep] of desks) {
    const rug = (margin: number): Rectangle => [x - margin, z - margin, across + 2 * margin, deep + 2 * margin];
    painter.rect(PALETTE.sage, rug(0.3), 0.3);
    painter.frame(mix(PALETTE.sage, PALETTE.paper, 0.5), 0.05, rug(0.15), 0.2);
  }
}

/** A left wall's shade, and a patch of sun from each of its panes, skewed along the light. */
export function paintSunlight(painter: Painter, { x, z, length, windows }: Edge & { windows: readonly Vec2[] }): void {
  painter.isolated((context) => {
    context.translate(x, z);
    painter.rect(painter.gradient([0, 0, 3.6, 0], `${PALETTE.walnut}55`, `${PALETTE.walnut}00`), [
      0,
      -length,
      3.6,
      length,
    ]);
    context.transform(1, -0.55, 0, 1, 0, 0);
    context.globalCompositeOperation = 'screen';
    const light = painter.gradient([0.7, 0, 2.3, 0], '#ffcf60d0', '#ffcf6050');
    for (const [from, to] of windows) {
      const pane = (to - from) / 2;
      for (const side of range(2)) painter.rect(light, [0.8, side * pane - to, 1.9, pane - 0.14], 0.06);
    }
  });
}
