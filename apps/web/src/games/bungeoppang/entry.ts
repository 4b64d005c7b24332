import { bungeoppangDescription, type Rules } from '@out-of-order/games/bungeoppang';
import type { GameEntry } from '../../play/game-client.ts';
import { ACTIONS, THROW_AWAY } from './actions.ts';
import { Emblem } from './emblem.tsx';
import { words } from './words.ts';

export const bungeoppangEntry: GameEntry = {
  id: bungeoppangDescription.id,
  description: bungeoppangDescription,
  words,
  sky: 'day',
  usesArrows: false,
  actions: [...Object.values(ACTIONS).flat(), THROW_AWAY],
  instructions: (nameKey, { tearing, pace, prices }: Rules) => {
    const { pour, flip, tears, paces, serve, clear } = words.instructions;
    return [
      pace ? `${pour} ${paces}` : pour,
      tearing ? `${flip} ${tears}` : flip,
      serve(prices.bread, prices.bread + prices.perfect),
      clear(nameKey(THROW_AWAY)),
    ];
  },
  Emblem,
  loadChanges: async () => (await import('./words/changes.ts')).CHANGES,
  load: async () => (await import('./client.ts')).bungeoppangClient,
};
