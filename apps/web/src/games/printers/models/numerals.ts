import type { Kit } from '../../../stage/kit/kit.ts';
import type { Vec2 } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';

/** One stroke each, through points on a grid of 5 by 9. A point is its column and its row, from the top left. */
const STROKES = {
  '0': '20 31 43 45 37 28 17 05 03 11 20',
  '1': '12 30 38',
  '2': '01 10 30 41 43 08 48',
  '3': '00 40 23 33 45 47 38 18 07',
  '4': '38 30 06 46',
  '5': '40 10 03 33 45 47 38 18 07',
  '6': '30 12 05 07 18 38 47 45 34 14',
  '7': '00 40 18',
  '8': '24 02 01 10 30 41 42 06 07 18 38 47 46 24',
  '9': '18 36 43 41 30 10 01 03 14 34',
  '+': '04 44 24 22 26',
  '-': '04 44',
  z: '02 42 07 47',
  v: '03 26 43',
} as const;

export type Glyph = keyof typeof STROKES;
export const GLYPHS = Object.keys(STROKES) as Glyph[];
export const GLYPH_WIDTH = 0.72;

/** A flat sign about one unit tall, which shows one of its parts at a time. It is white, to be tinted. */
export function glyphs(kit: Kit<Glyph>): void {
  for (const glyph of GLYPHS) {
    const points = STROKES[glyph].split(' ').map(([x, y]): Vec2 => [(Number(x) - 2) * 0.105, (4 - Number(y)) * 0.09]);
    kit.part(glyph, [0, 0, 0], () => {
      kit.stroke(points, 0.4, PALETTE.ink, { glow: true });
      kit.stroke(points, 0.19, PALETTE.white, { at: [0, 0, 0.05], glow: true });
    });
  }
}
