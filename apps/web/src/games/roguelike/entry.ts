import { DEFAULT_SIZE, MEDALS, parseSize, printSize } from '@out-of-order/games/roguelike';
import { MOVES } from '../../input/actions.ts';
import { nameMode } from '../../language/words.ts';
import type { GameEntry } from '../../play/game-client.ts';
import { LOOK_AROUND } from './actions.ts';
import { Emblem } from './emblem.tsx';
import { SizePicker } from './size-picker.tsx';
import { formatScore, words } from './words.ts';

export const roguelikeEntry: GameEntry = {
  id: 'roguelike',
  defaultVariant: printSize(DEFAULT_SIZE),
  medals: MEDALS,
  isRealTime: false,
  words,
  sky: 'night',
  usesArrows: true,
  place: [1.9, 2.2, 0],
  instructions: (nameKey) => words.instructions(MOVES.map(nameKey).join(' '), nameKey(LOOK_AROUND)),
  Emblem,
  ClassicPicker: SizePicker,
  nameVariant(variant) {
    const parsed = parseSize(variant);
    return parsed.valid ? `${parsed.size.rows} × ${parsed.size.columns}` : nameMode(variant);
  },
  formatScore,
  load: async () => (await import('./client.ts')).roguelikeClient,
};
