import { STEPS_PER_SECOND } from '@out-of-order/engine';
import { rush, rushOf } from '@out-of-order/games/bungeoppang';
import { arpeggio } from '../../../play/cues.ts';
import { PALETTE } from '../../../stage/palette.ts';
import type { Sound, Tone } from '../../../stage/sound/speaker.ts';
import { words } from '../words.ts';
import { defineView } from './view.ts';

const WARNING: Sound = [0, 0.18].map(
  (delay): Tone => ({ wave: 'sine', pitch: 2349, delay, length: 0.4, volume: 0.13 }),
);
const BEGINNING: Sound = arpeggio([587, 880, 587, 880, 1175], 0.07, 0.2);
const ENDING: Sound = arpeggio([880, 587], 0.14, 0.14);

export const rushView = defineView(rush, {
  createActor: (_shown, { props }) => ({ on: { 'rush-began': () => props.diorama.shake(0.05) } }),

  sounds: (_state, play) => ({
    'rush-announced': () => play(WARNING),
    'rush-began': () => play(BEGINNING),
    'rush-ended': () => play(ENDING),
  }),

  card: {
    words: ({ rules: { week } }) => words.features.rush(week.rush.lasts / STEPS_PER_SECOND, week.rush.bonusPercent),
    Picture: () => <path d="M4 40h40M8 34a16 16 0 0 1 32 0zM24 18v-7M19 10h10" fill={PALETTE.yellow} />,
    isPresent: (state) => rushOf(state) !== undefined,
  },
});
