import { formatSteps } from '@out-of-order/engine';
import { MEDALS } from '@out-of-order/games/printers';
import { nameMode } from '../../language/words.ts';
import type { GameEntry } from '../../play/game-client.ts';
import { Emblem } from './emblem.tsx';
import { words } from './words.ts';

export const printersEntry: GameEntry = {
  id: 'printers',
  defaultVariant: 'classic',
  medals: MEDALS,
  isRealTime: true,
  words,
  sky: 'day',
  usesArrows: true,
  place: [11.5, 2.3, 0.3],
  instructions: () => words.instructions,
  Emblem,
  nameVariant: nameMode,
  formatScore: formatSteps,
  load: async () => (await import('./client.ts')).printersClient,
};
