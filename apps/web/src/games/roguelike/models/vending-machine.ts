import type { Kit } from '../../../stage/kit/kit.ts';
import { cycle, range } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';

export function vendingMachine(kit: Kit<'stock'>): void {
  kit.box([0.84, 0.78, 0.6], '#1fa863', { at: [0, 0, 0.08], bevel: 0.06, ink: 0.025 });
  kit.panel([0.54, 0.46], '#1c1233', { at: [-0.08, 0.48, 0.385] });
  kit.box([0.54, 0.1, 0.03], PALETTE.ink, { at: [-0.08, 0.08, 0.38] });
  kit.part('stock', [0, 0, 0], () =>
    kit.group({ glow: true }, () => {
      kit.panel([0.5, 0.42], '#fff3c0', { at: [-0.08, 0.48, 0.39] });
      kit.box([0.62, 0.02, 0.36], '#9dffcc', { at: [0, 0.78, 0.08], corner: 0.1 });
      for (const can of range(6)) {
        kit.panel([0.1, 0.14], cycle([PALETTE.red, PALETTE.blue, PALETTE.amber, '#ff8fb8'], can), {
          at: [-0.24 + (can % 3) * 0.16, can < 3 ? 0.58 : 0.38, 0.395],
        });
      }
    }),
  );
}
