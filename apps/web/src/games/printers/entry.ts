import { printersDescription } from '@out-of-order/games/printers';
import type { GameEntry } from '../../play/game-client.ts';
import { Emblem } from './emblem.tsx';
import { words } from './words.ts';

export const printersEntry: GameEntry = {
  id: printersDescription.id,
  description: printersDescription,
  words,
  sky: 'day',
  usesArrows: true,
  place: [11.5, 2.3, 0.3],
  instructions: () => words.instructions,
  Emblem,
  loadChanges: async () => (await import('./words/changes.ts')).CHANGES,
  load: async () => (await import('./client.ts')).printersClient,
};
