import { INK_WIDTH } from '../../office/people/person.ts';
import type { Instance } from '../../stage/instance.ts';
import type { Kit } from '../../stage/kit/kit.ts';
import { PI, range, SIDES, sin } from '../../stage/maths.ts';
import { PALETTE } from '../../stage/palette.ts';

const MOODS = ['asleep', 'broken', 'working'] as const;
export type PrinterMood = (typeof MOODS)[number];
export type SmallPrinterPart = PrinterMood | 'lid' | 'flames' | 'page';

const PHOSPHOR = '#5dffb0';

export function smallPrinter(kit: Kit<SmallPrinterPart>): void {
  kit.group({ ink: INK_WIDTH }, () => {
    kit.box([0.9, 0.46, 0.8], PALETTE.slate, { bevel: 0.06 });
    kit.box([1, 0.54, 0.88], PALETTE.paper, { at: [0, 0.42, 0], bevel: 0.11 });
    kit.part('lid', [0, 0.96, -0.38], () => {
      kit.box([0.9, 0.12, 0.76], PALETTE.white, { at: [0, 0.96, 0] });
      kit.box([0.46, 0.36, 0.04], PALETTE.white, { at: [0, 1.05, -0.2], pitch: -0.4 });
    });
    kit.part('page', [0, 0.4, 0.4], () => kit.box([0.5, 0.02, 0.4], PALETTE.white, { at: [0, 0.3, 0.6], pitch: 0.6 }));
  });
  kit.group({ glow: true }, () => {
    kit.part('flames', [0, 0.96, 0], () => {
      for (const flame of range(3)) {
        const options = { at: [flame * 0.27 - 0.27, 0.96, 0.2], top: 0.01, foot: '#ffee6a' } as const;
        kit.cylinder(0.17, flame % 2 ? 0.6 : 0.42, '#ff7a1f', options);
      }
    });
    for (const mood of MOODS) kit.part(mood, [0, 0, 0], () => kit.group({ at: [0, 0.7, 0.45] }, () => face(kit, mood)));
  });
}

function face(kit: Kit, mood: PrinterMood): void {
  kit.panel([0.72, 0.36], mood === 'broken' ? PALETTE.red : '#25404e');
  for (const side of SIDES) {
    const at = [side * 0.18, 0.04, 0.01] as const;
    if (mood === 'broken') for (const roll of SIDES) kit.panel([0.22, 0.06], PALETTE.white, { at, roll: roll * 0.8 });
    else kit.ring(0.05, 0.11, PHOSPHOR, { at, arc: PI, roll: mood === 'asleep' ? PI : 0 });
  }
  if (mood === 'working') kit.disc(0.1, PHOSPHOR, { at: [0, -0.03, 0.01], arc: PI, roll: PI });
}

export function posePrinter(printer: Instance<SmallPrinterPart>, mood: PrinterMood, time: number): void {
  const isBroken = mood === 'broken';
  for (const each of MOODS) printer.joint(each).visible = each === mood;
  printer.joint('flames').visible = isBroken;
  printer.joint('flames').stretch(sin(time * 11) * 0.2);
  printer.joint('lid').rotation.x = isBroken ? sin(time * 8) * 0.12 - 0.9 : 0;
  printer.joint('page').scale.setScalar(isBroken ? 1.2 : (time * 1.2) % 1);
  printer.root.rotation.z = isBroken ? sin(time * 13) * 0.035 : 0;
  printer.root.stretch(sin(time * 7.5) * 0.025, 1.1);
}
