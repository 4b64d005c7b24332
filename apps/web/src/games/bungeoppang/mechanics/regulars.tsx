import type { Reactions } from '@out-of-order/engine';
import {
  critic,
  intern,
  isShopOpen,
  isWaiting,
  manager,
  type StallEvents,
  type StallState,
} from '@out-of-order/games/bungeoppang';
import { PALETTE } from '../../../stage/palette.ts';
import type { Sound } from '../../../stage/sound/speaker.ts';
import { REGULARS } from '../models/customers.ts';
import { words } from '../words.ts';
import { defineView } from './view.ts';

const WATCH_TAPPING: Sound = [0.2, 0.3, 0.4].map((delay) => ({
  wave: 'square',
  pitch: 1800,
  delay,
  length: 0.02,
  volume: 0.08,
}));
const GABBLE: Sound = [520, 660, 480, 700].map((pitch, note) => ({
  wave: 'triangle',
  pitch,
  delay: 0.2 + note * 0.06,
  length: 0.05,
  volume: 0.18,
}));
const SNIFF: Sound = [
  { wave: 'noise', pitch: 1500, slideTo: 4000, delay: 0.2, length: 0.2, volume: 0.2, attack: 0.12 },
];

export const managerView = defineView(manager, {
  createActor: (_shown, { queue }) => queue.draw(manager.name, [REGULARS.manager]),
  sounds: greeting(manager.name, WATCH_TAPPING),
  card: {
    words: ({ rules }) => words.features.manager(rules.manager.haste, rules.manager.tipTimes),
    Picture: () => <path d="M18 4h12l-2 8 6 22-10 11-10-11 6-22zM20 12h8" fill={PALETTE.red} />,
    isPresent: (state) => isAtTheCounter(state, manager.name),
  },
});

export const internView = defineView(intern, {
  createActor: (_shown, { queue }) => queue.draw(intern.name, [REGULARS.intern]),
  sounds: greeting(intern.name, GABBLE),
  card: {
    words: () => words.features.intern,
    Picture: () => (
      <>
        <path d="M12 3l12 19L36 3" stroke={PALETTE.violet} stroke-width="5" />
        <rect x="11" y="21" width="26" height="24" rx="4" fill={PALETTE.white} />
        <path d="M18 30h12M18 37h8" />
      </>
    ),
    isPresent: (state) => isAtTheCounter(state, intern.name),
  },
});

export const criticView = defineView(critic, {
  createActor: (_shown, { queue }) => queue.draw(critic.name, [REGULARS.critic]),
  sounds: greeting(critic.name, SNIFF),
  card: {
    words: () => words.features.critic,
    Picture: () => <path d="M24 4l6 13 14 2-10 10 2 14-12-7-12 7 2-14L4 19l14-2z" fill={PALETTE.yellow} />,
    isPresent: (state) => isAtTheCounter(state, critic.name),
  },
});

function greeting(
  kind: string,
  sound: Sound,
): (state: StallState, play: (sound: Sound, from: number) => void) => Reactions<StallEvents> {
  return ({ customers }, play) => ({
    'customer-arrived': (place) => customers[place]?.kind === kind && play(sound, place),
  });
}

function isAtTheCounter(state: StallState, kind: string): boolean {
  return !isShopOpen(state) && state.customers.some((customer) => isWaiting(customer) && customer.kind === kind);
}
