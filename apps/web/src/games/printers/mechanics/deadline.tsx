import { deadline } from '@out-of-order/games/printers';
import { beeps } from '../../../play/cues.ts';
import { PALETTE } from '../../../stage/palette.ts';
import type { Sound } from '../../../stage/sound/speaker.ts';
import { alarmClock } from '../models/hazards.ts';
import { over } from '../scene/placement.ts';
import { Popup } from '../scene/popups.ts';
import { words } from '../words.ts';
import { isDue, rattleOf } from './happenings.ts';
import { defineView } from './view.ts';

const ALARM: Sound = beeps('square', [1319, 1319, 1319, 1319], 0.11, 0.11);

export const deadlineView = defineView(deadline, {
  createActor(shown, { props }) {
    const clock = new Popup(props.sign(alarmClock));
    return {
      update(_blend, elapsed) {
        const { happening, printers, floor } = shown.state;
        const { diorama } = props;
        const printer = isDue(happening, deadline) ? printers[happening.printer] : undefined;
        // It hangs on the side towards the middle, where it cannot leave the screen.
        const middle = diorama.project([floor.columns / 2, 0, floor.rows / 2]);
        const side = printer && diorama.project(over(printer, 0)).x > middle.x ? -1 : 1;
        clock.update(printer && props.above(printer, 1.8, 0.85 * side), 1.15, elapsed);
        clock.root.rotation.set(-0.5 - diorama.lean, diorama.yaw, rattleOf(happening, props));
      },
    };
  },

  sounds: ({ happening }, play) => ({ 'happening-began': () => isDue(happening, deadline) && play(ALARM) }),

  card: {
    words: ({ rules }) => words.features.deadline(1 + rules.deadline.extraGain / rules.queue.gainPerBrokenPrinter),
    Picture: () => (
      <>
        <path d="M6 13l8-8M42 13l-8-8" stroke-width="6" />
        <circle cx="24" cy="26" r="18" fill={PALETTE.red} />
        <circle cx="24" cy="26" r="12" fill={PALETTE.white} />
        <path d="M24 19v8l5 2" />
      </>
    ),
    isPresent: ({ happening }) => isDue(happening, deadline),
  },
});
