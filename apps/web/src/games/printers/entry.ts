import { formatSteps } from '@out-of-order/engine';
import type { GameEntry } from '../../play/game-client.ts';
import { Emblem } from './emblem.tsx';
import { words } from './words.ts';

export const printersEntry: GameEntry = {
  id: 'printers',
  defaultVariant: 'classic',
  words,
  sky: 'day',
  place: [11.5, 2.3, 0.3],
  Emblem,
  formatScore: formatSteps,
  load: async () => (await import('./client.ts')).printersClient,
};
