import { MEDALS } from '@out-of-order/games/bungeoppang';
import type { GameEntry } from '../../play/game-client.ts';
import { formatNumber, nameMode } from '../../ui/words.ts';
import { Emblem } from './emblem.tsx';
import { words } from './words.ts';

export const bungeoppangEntry: GameEntry = {
  id: 'bungeoppang',
  defaultVariant: 'classic',
  medals: MEDALS,
  isRealTime: true,
  words,
  sky: 'day',
  usesArrows: false,
  place: [0.3, 2.1, 9.6],
  Emblem,
  nameVariant: nameMode,
  formatScore: formatNumber,
  load: async () => (await import('./client.ts')).bungeoppangClient,
};
