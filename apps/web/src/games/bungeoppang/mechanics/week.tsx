import { isShopOpen, week } from '@out-of-order/games/bungeoppang';
import { arpeggio } from '../../../play/cues.ts';
import { PALETTE } from '../../../stage/palette.ts';
import type { Sound } from '../../../stage/sound/speaker.ts';
import { rustle } from '../audio/sounds.ts';
import { words } from '../words.ts';
import { defineView } from './view.ts';

const SHOP_BELL: Sound = arpeggio([1175, 880, 1175, 1480], 0.13, 0.2);
const PURCHASE: Sound = [rustle(0), ...arpeggio([1976, 2637], 0.07, 0.15)];
const MORNING: Sound = arpeggio([587, 740, 880], 0.1, 0.2);

export const weekView = defineView(week, {
  createActor: (_shown, { queue }) => ({ on: { 'shop-opened': () => queue.close() } }),

  sounds: (_state, play) => ({
    'shop-opened': () => play(SHOP_BELL),
    'upgrade-bought': () => play(PURCHASE),
    'day-began': () => play(MORNING),
  }),

  card: {
    words: ({ rules }) => words.features.week(rules.week.targets.length),
    Picture: () => <path d="M6 9h36v34H6zM6 19h36M15 4v9M33 4v9M14 30h.1M24 30h.1M34 30h.1" fill={PALETTE.paper} />,
    isPresent: (state) => !isShopOpen(state),
  },
});
