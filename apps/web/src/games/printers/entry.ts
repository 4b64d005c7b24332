import type { Department } from '@out-of-order/engine';
import { printersDescription } from '@out-of-order/games/printers';
import type { GameClient, GameEntry } from '../../play/game-client.ts';
import { Emblem } from './emblem.tsx';
import { words } from './words.ts';

const DEPARTMENTS: Readonly<Record<Department, () => Promise<{ readonly client: GameClient }>>> = {
  'post-room': () => import('./career/post-room.ts'),
  sales: () => import('./career/sales.ts'),
  studio: () => import('./career/studio.ts'),
  archives: () => import('./career/archives.ts'),
  'server-room': () => import('./career/server-room.ts'),
  boardroom: () => import('./career/boardroom.ts'),
};

export const printersEntry: GameEntry = {
  id: printersDescription.id,
  description: printersDescription,
  words,
  sky: 'day',
  usesArrows: true,
  instructions: () => words.instructions,
  Emblem,
  loadChanges: async () => (await import('./words/changes.ts')).CHANGES,
  async load(variant) {
    const level = printersDescription.levels?.find(({ name }) => name === variant)?.level;
    return level ? (await DEPARTMENTS[level.department]()).client : (await import('./client.ts')).printersClient;
  },
};
