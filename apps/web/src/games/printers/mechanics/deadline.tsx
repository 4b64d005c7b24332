import { deadline, TILE } from '@out-of-order/games/printers';
import { beeps } from '../../../play/cues.ts';
import { PALETTE } from '../../../stage/palette.ts';
import type { Sound } from '../../../stage/sound/speaker.ts';
import { alarmClock } from '../models/hazards.ts';
import { CAMERA_YAW } from '../scene/placement.ts';
import { Popup } from '../scene/popups.ts';
import { words } from '../words.ts';
import { isDue, rattleOf } from './happenings.ts';
import { defineView } from './view.ts';

const ALARM: Sound = beeps('square', [1319, 1319, 1319, 1319], 0.11, 0.07);

export const deadlineView = defineView(deadline, {
  createActor(shown, { props }) {
    const clock = new Popup(props.inked(alarmClock));
    return {
      update(_blend, elapsed) {
        const { happening, printers } = shown.state;
        const printer = isDue(happening, deadline) ? printers[happening.printer] : undefined;
        clock.update(printer && [printer.x / TILE + 1.1, 2.3, printer.z / TILE - 0.1], 1.15, elapsed);
        clock.root.rotation.set(-0.5, CAMERA_YAW, rattleOf(happening, props));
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
