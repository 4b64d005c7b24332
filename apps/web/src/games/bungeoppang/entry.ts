import type { Department } from '@out-of-order/engine';
import { bungeoppangDescription, type Rules } from '@out-of-order/games/bungeoppang';
import type { GameClient, GameEntry } from '../../play/game-client.ts';
import { ACTIONS, THROW_AWAY } from './actions.ts';
import { Emblem } from './emblem.tsx';
import { words } from './words.ts';

const LUNCHES: Readonly<Record<Department, () => Promise<{ readonly client: GameClient }>>> = {
  'post-room': () => import('./lunches/post-room.ts'),
  sales: () => import('./lunches/sales.ts'),
  studio: () => import('./lunches/studio.ts'),
  archives: () => import('./lunches/archives.ts'),
  'server-room': () => import('./lunches/server-room.ts'),
  boardroom: () => import('./lunches/boardroom.ts'),
};

export const bungeoppangEntry: GameEntry = {
  id: bungeoppangDescription.id,
  description: bungeoppangDescription,
  words,
  sky: 'day',
  usesArrows: false,
  actions: [...Object.values(ACTIONS).flat(), THROW_AWAY],
  instructions: (nameKey, { tearing, pace, prices, fillings }: Rules) => {
    const { pour, flip, tears, paces, serve, clear } = words.instructions;
    return [
      pace && fillings.length > 2 ? `${pour} ${paces}` : pour,
      tearing ? `${flip} ${tears}` : flip,
      serve(prices.bread, prices.bread + prices.perfect),
      clear(nameKey(THROW_AWAY)),
    ];
  },
  Emblem,
  loadChanges: async () => (await import('./words/changes.ts')).CHANGES,
  async load(variant) {
    const level = bungeoppangDescription.levels?.find(({ name }) => name === variant)?.level;
    return level ? (await LUNCHES[level.department]()).client : (await import('./client.ts')).bungeoppangClient;
  },
};
