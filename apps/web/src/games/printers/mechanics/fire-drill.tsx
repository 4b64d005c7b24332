import { fireDrill } from '@out-of-order/games/printers';
import { liftOf } from '../../../office/departments/outline.ts';
import { beeps } from '../../../play/cues.ts';
import { range } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import type { Sound } from '../../../stage/sound/speaker.ts';
import { fireBell } from '../models/hazards.ts';
import { Popup } from '../scene/popups.ts';
import { words } from '../words.ts';
import { isDue, rattleOf } from './happenings.ts';
import { burstIntern } from './interns.ts';
import { defineView } from './view.ts';

const RINGING: Sound = beeps(
  'triangle',
  range(16).map((strike) => (strike % 2 ? 1480 : 1568)),
  0.06,
  0.16,
);
const EXIT: Sound = [{ wave: 'sine', pitch: 700, slideTo: 260, length: 0.08, volume: 0.16 }];

export const fireDrillView = defineView(fireDrill, {
  createActor(shown, { props }) {
    const bell = new Popup(props.sign(fireBell));
    const lift = liftOf(shown.state.rules.floorPlan, shown.state.rules.door);
    return {
      on: { 'intern-left': (intern) => burstIntern(props, shown.state.interns[intern]) },
      update(_blend, elapsed) {
        const { happening } = shown.state;
        bell.update(
          lift && isDue(happening, fireDrill) ? [lift.x, 2.9 * props.diorama.stature, lift.z] : undefined,
          1.2,
          elapsed,
        );
        bell.root.rotation.set(-props.diorama.lean, props.diorama.yaw, rattleOf(happening, props) * 1.6);
      },
    };
  },

  sounds: ({ happening, interns }, play) => ({
    'happening-began': () => isDue(happening, fireDrill) && play(RINGING),
    'intern-left': (intern) => play(EXIT, interns[intern]),
  }),

  card: {
    words: () => words.features.drill,
    Picture: () => (
      <>
        <circle cx="24" cy="39" r="5" fill={PALETTE.steel} />
        <path d="M6 37q6-5 6-17a12 13 0 0 1 24 0q0 12 6 17z" fill={PALETTE.amber} />
      </>
    ),
    isPresent: ({ happening }) => isDue(happening, fireDrill),
  },
});
