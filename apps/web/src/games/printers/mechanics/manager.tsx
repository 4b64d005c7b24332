import { manager } from '@out-of-order/games/printers';
import { beeps } from '../../../play/cues.ts';
import { PALETTE } from '../../../stage/palette.ts';
import type { Sound } from '../../../stage/sound/speaker.ts';
import { suitedManager } from '../models/colleagues.ts';
import { words } from '../words.ts';
import { ColleagueActor, colleaguesView } from './colleagues.ts';
import { defineView } from './view.ts';

const COUGH: Sound = [0, 0.16].map((delay) => ({
  wave: 'sawtooth',
  pitch: 130,
  slideTo: 90,
  delay,
  length: 0.12,
  volume: 0.32,
}));
const AHA: Sound = beeps('triangle', [196, 262], 0.12, 0.31);
const DRONING: Sound = beeps('sawtooth', [150, 135, 160, 130, 145, 110], 0.15, 0.26);

export const managerView = defineView(manager, {
  needs: [colleaguesView],

  createActor(shown, { props, heroes }) {
    const actor = new ColleagueActor(() => shown.state.manager, { model: suitedManager }, props);
    return {
      on: {
        ...actor.reactions(() => shown.state.colleagues),
        'meeting-called': (_colleague, seat) => heroes[seat]?.getHit(),
      },
      remember: () => actor.track.remember(),
      update: (blend, elapsed) => actor.update(blend, elapsed, shown.state.manager.isKeen ? 'meeting' : undefined),
    };
  },

  sounds: (state, play) => ({
    'colleague-announced': (colleague) => state.colleagues[colleague] === state.manager && play(COUGH, state.manager),
    'manager-noticed': () => play(AHA, state.manager),
    'meeting-called': () => play(DRONING, state.manager),
  }),

  card: {
    words: () => words.features.manager,
    Picture: () => (
      <>
        <path d="M5 44V14l13-8h12l13 8v30z" fill={PALETTE.violet} />
        <path d="M17 6l7 30 7-30z" fill={PALETTE.white} />
        <path d="M21 10h6l2 22-5 7-5-7z" fill={PALETTE.red} />
      </>
    ),
    isPresent: (state) => state.manager.status !== 'away',
  },
});
