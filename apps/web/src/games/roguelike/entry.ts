import { parseSize, type Rules, roguelikeDescription } from '@out-of-order/games/roguelike';
import { MOVES } from '../../input/actions.ts';
import type { GameEntry } from '../../play/game-client.ts';
import { LOOK_AROUND } from './actions.ts';
import { Emblem } from './emblem.tsx';
import { SizePicker } from './size-picker.tsx';
import { formatScore, words } from './words.ts';

export const roguelikeEntry: GameEntry = {
  id: roguelikeDescription.id,
  description: roguelikeDescription,
  words,
  sky: 'night',
  usesArrows: true,
  instructions: (nameKey, { energyPerMove, movesPerTurn, mechanics }: Rules) => [
    ...words.instructions(MOVES.map(nameKey).join(' '), nameKey(LOOK_AROUND), energyPerMove, movesPerTurn),
    ...(mechanics.includes('break-free') ? [] : [words.hemmedIn]),
  ],
  Emblem,
  ClassicPicker: SizePicker,
  nameVariant({ name }) {
    const parsed = parseSize(name);
    return parsed.valid ? `${parsed.size.rows} × ${parsed.size.columns}` : undefined;
  },
  scoreFormats: { progress: formatScore },
  loadChanges: async () => (await import('./words/changes.ts')).CHANGES,
  async load(variant) {
    const level = roguelikeDescription.levels?.find(({ name }) => name === variant)?.level;
    if (level) return (await import('./puzzles/load-client.ts')).loadPuzzleClient(level.department);
    return (await import('./client.ts')).roguelikeClient;
  },
};
