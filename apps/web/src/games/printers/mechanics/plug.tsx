import { liveBank, plug } from '@out-of-order/games/printers';
import { beeps } from '../../../play/cues.ts';
import { PALETTE } from '../../../stage/palette.ts';
import type { Sound } from '../../../stage/sound/speaker.ts';
import { BankActor } from '../scene/bank-actor.ts';
import { PlugActor } from '../scene/plug-actor.ts';
import { words } from './server-room-words.ts';
import { defineView } from './view.ts';

// A pop, and every fan winding down.
const POWER_DOWN: Sound = [
  { wave: 'sine', pitch: 320, slideTo: 900, length: 0.07, volume: 0.3 },
  { wave: 'sawtooth', pitch: 520, slideTo: 70, delay: 0.05, length: 0.6, volume: 0.11 },
];
// A clunk, and the chime of something starting up.
const POWER_UP: Sound = [
  { wave: 'sine', pitch: 150, slideTo: 55, length: 0.16, volume: 0.45 },
  { wave: 'noise', pitch: 3200, length: 0.07, volume: 0.25 },
  ...beeps('triangle', [440, 659, 880, 1319], 0.07, 0.18).map((tone) => ({ ...tone, length: 0.25 })),
];
const KETTLE: Sound = [
  { wave: 'noise', pitch: 3000, slideTo: 6000, length: 0.7, volume: 0.14, attack: 0.3 },
  { wave: 'sine', pitch: 1100, slideTo: 1800, length: 0.8, volume: 0.13, attack: 0.35 },
];
const HEAT_ALARM: Sound = beeps('square', [1175, 880, 1175, 880, 1175, 880], 0.12, 0.1);

export const plugView = defineView(plug, {
  createActor(shown, { props, printers }) {
    const actor = new PlugActor(shown, props);
    const banks = shown.state.banks.map((_, index) => new BankActor(shown, index, props, printers));
    return {
      on: {
        'plug-pulled': () => actor.pull(),
        'plug-landed': () => actor.land(liveBank(shown.state).socket),
        'bank-overheated': () => props.diorama.shake(0.1),
      },
      update(blend, elapsed) {
        actor.update(blend, elapsed);
        for (const bank of banks) bank.update(elapsed);
      },
    };
  },

  sounds: ({ banks, players }, play) => ({
    'plug-pulled': (_bank, seat) => play(POWER_DOWN, players[seat]),
    'plug-landed': (bank) => play(POWER_UP, banks[bank]?.socket),
    'bank-ran-hot': (bank) => play(KETTLE, banks[bank]?.socket),
    'bank-overheated': (bank) => play(HEAT_ALARM, banks[bank]?.socket),
  }),

  card: {
    words: () => words.plug,
    Picture: () => (
      <>
        <path d="M16 33h5v11h-5zM27 33h5v11h-5z" fill={PALETTE.steel} />
        <path d="M20 4h8v8h-8z" fill={PALETTE.blue} />
        <path d="M11 28V18q0-7 7-7h12q7 0 7 7v10h3v6H8v-6z" fill={PALETTE.yellow} />
        <path d="M26 15l-7 9h4l-1 7 7-10h-4z" fill={PALETTE.ink} stroke="none" />
      </>
    ),
    isPresent: () => true,
  },
});
