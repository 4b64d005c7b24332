import { INK_WIDTH } from '../../../office/people/person.ts';
import type { Kit } from '../../../stage/kit/kit.ts';
import { PI, SIDES } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';

export type HatchPart = 'tray' | 'bell';
export const TRAY_HEIGHT = 0.56;
const LINTEL = 1.42;

/** Things pass through it along z. The frame is thin, so that it hides little. */
export function servingTray(kit: Kit<HatchPart>): void {
  kit.group({ ink: INK_WIDTH }, () => {
    kit.box([0.96, TRAY_HEIGHT - 0.1, 0.7], PALETTE.blue);
    kit.part('tray', [0, TRAY_HEIGHT, 0], () =>
      kit.box([0.84, 0.1, 1.06], PALETTE.yellow, { at: [0, TRAY_HEIGHT - 0.1, 0], corner: 0.14, even: true }),
    );
    for (const side of SIDES) kit.box([0.11, LINTEL, 0.16], PALETTE.blue, { at: [side * 0.5, 0, 0] });
    kit.box([1.2, 0.3, 0.2], PALETTE.blue, { at: [0, LINTEL, 0], bevel: 0.08 });
    kit.part('bell', [0, LINTEL + 0.3, 0], () => {
      kit.ball(0.16, PALETTE.yellow, { at: [0, LINTEL + 0.3, 0], cut: PI / 2 });
      kit.ball(0.045, PALETTE.yellow, { at: [0, LINTEL + 0.49, 0] });
    });
  });
  for (const side of SIDES) {
    kit.polygon(
      [
        [0.12, 0.1],
        [0.12, -0.1],
        [0.4, 0],
      ],
      PALETTE.yellow,
      { at: [0, LINTEL + 0.15, 0.105], roll: side < 0 ? PI : 0, glow: true },
    );
  }
}
