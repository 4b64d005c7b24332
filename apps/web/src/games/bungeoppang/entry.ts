import { MEDALS } from '@out-of-order/games/bungeoppang';
import { formatNumber } from '../../language/numbers.ts';
import { nameMode } from '../../language/words.ts';
import type { GameEntry } from '../../play/game-client.ts';
import { ACTIONS, THROW_AWAY } from './actions.ts';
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
  actions: [...Object.values(ACTIONS).flat(), THROW_AWAY],
  instructions: (nameKey) => words.instructions(nameKey(THROW_AWAY)),
  Emblem,
  nameVariant: nameMode,
  formatScore: formatNumber,
  load: async () => (await import('./client.ts')).bungeoppangClient,
};
