import { isPrinting, shift } from '@out-of-order/games/printers';
import { sheet } from '../../../office/effects.ts';
import { clamp, popIn, range, sin } from '../../../stage/maths.ts';
import type { Sound } from '../../../stage/sound/speaker.ts';
import { defineView } from './view.ts';

/** The last three are higher. */
const tick = (secondsLeft: number): Sound => [
  { wave: 'triangle', pitch: secondsLeft > 3 ? 880 : 1319, length: 0.12, volume: 0.24 },
  { wave: 'noise', pitch: 3200, length: 0.03, volume: 0.16 },
];

export const shiftView = defineView(shift, {
  // Each page that a printer adds to the score is seen to hop out of it and float off.
  createActor(shown, { props }) {
    const pages = range(shown.state.printers.length).map(() => props.spawn(sheet, { role: 'effect' }).root);
    return {
      update(blend) {
        const { printers, rules, step, hasEnded } = shown.state;
        pages.forEach((page, index) => {
          const printer = printers[index];
          page.visible = printer !== undefined && isPrinting(printer) && !hasEnded && step > 0;
          if (!printer) return;
          const age = ((step + blend) / rules.shift.stepsPerPage + index * 0.38) % 1;
          page.position.set(...props.above(printer, 1.2 + 0.75 * age, 0.15 + 0.55 * age));
          page.rotation.set(0.9 - props.diorama.lean, props.diorama.yaw, sin(age * 7 + index) * 0.3 - age * 0.4);
          page.scale.setScalar(1.15 * popIn(age * 5) * clamp((1 - age) * 4));
        });
      },
    };
  },

  sounds: (_state, play) => ({ 'shift-neared': (secondsLeft) => play(tick(secondsLeft)) }),
});
