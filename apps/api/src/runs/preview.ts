import { GAME_MODULES } from '@out-of-order/games';
import { Id, isolateName } from '@out-of-order/protocol';
import type { Database } from '../database/database.ts';
import type { Preview } from '../http/client-files.ts';
import { findRun } from './stored-runs.ts';

/** What a link to a run shows when it is pasted into a chat. */
export async function previewRun(database: Database, id: string): Promise<Preview | undefined> {
  const run = Id.safeParse(id).success ? await findRun(database, id) : undefined;
  const module = GAME_MODULES.find(({ game }) => game.id === run?.game);
  if (!run || !module) return undefined;
  return {
    title: `${isolateName(run.player.name)}: ${module.formatScore(run.score)} in ${module.title}`,
    description: 'Watch this verified run, then race its ghost. Out of Order is free, and needs no sign-up.',
  };
}
