import type { Department } from '@out-of-order/engine';
import { loadDecor } from '../../../office/departments/load-decor.ts';
import { loadStory } from '../../../office/departments/load-story.ts';
import type { GameClient } from '../../../play/game-client.ts';
import { createPuzzleClient } from './client.tsx';

const clients = new Map<Department, GameClient>();

/** Each is made once, since a client's scene is kept for it. */
export async function loadPuzzleClient(department: Department): Promise<GameClient> {
  const [decor, story] = await Promise.all([loadDecor(department), loadStory(department)]);
  const client = clients.get(department) ?? createPuzzleClient(department, decor, story);
  clients.set(department, client);
  return client;
}
