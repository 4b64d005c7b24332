import { INK_WIDTH } from '../../../office/people/person.ts';
import type { Kit } from '../../../stage/kit/kit.ts';
import { SIDES } from '../../../stage/maths.ts';
import { mix, PALETTE } from '../../../stage/palette.ts';

export type CabinetPart = 'leftDoor' | 'rightDoor';
export const CABINET_HEIGHT = 1.1;

export function cabinet(kit: Kit<CabinetPart>): void {
  kit.box([0.96, CABINET_HEIGHT, 0.84], PALETTE.blue, { bevel: 0.08, ink: INK_WIDTH });
  kit.box([1.02, 0.1, 0.9], mix(PALETTE.blue, PALETTE.white, 0.3), {
    at: [0, CABINET_HEIGHT - 0.06, 0],
    bevel: 0.05,
    ink: INK_WIDTH,
  });
  kit.panel([0.76, CABINET_HEIGHT - 0.32], PALETTE.ink, { at: [0, CABINET_HEIGHT / 2 - 0.02, 0.423] });
  for (const side of SIDES) {
    kit.part(side < 0 ? 'leftDoor' : 'rightDoor', [side * 0.41, 0, 0.43], () => {
      kit.box([0.39, CABINET_HEIGHT - 0.28, 0.06], mix(PALETTE.blue, PALETTE.white, 0.15), {
        at: [side * 0.21, 0.12, 0.43],
      });
      kit.box([0.05, 0.22, 0.06], PALETTE.yellow, { at: [side * 0.08, CABINET_HEIGHT * 0.36, 0.47] });
    });
  }
}
