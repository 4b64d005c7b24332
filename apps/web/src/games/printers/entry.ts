import { formatSteps } from '@out-of-order/engine';
import type { GameEntry } from '../../play/game-client.ts';
import { words } from './words.ts';

export const printersEntry: GameEntry = {
  id: 'printers',
  defaultVariant: 'classic',
  words,
  formatScore: formatSteps,
  load: async () => (await import('./client.ts')).printersClient,
};
