import { DEFAULT_SIZE, printSize } from '@out-of-order/games/roguelike';
import type { GameEntry } from '../../play/game-client.ts';
import { Emblem } from './emblem.tsx';
import { SizePicker } from './size-picker.tsx';
import { formatScore, words } from './words.ts';

export const roguelikeEntry: GameEntry = {
  id: 'roguelike',
  defaultVariant: printSize(DEFAULT_SIZE),
  words,
  sky: 'night',
  place: [1.9, 2.2, 0],
  Emblem,
  VariantPicker: SizePicker,
  formatScore,
  load: async () => (await import('./client.ts')).roguelikeClient,
};
