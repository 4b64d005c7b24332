import { GAME_MODULES } from '@out-of-order/games';
import { Id, isDailyOpen, isolateName } from '@out-of-order/protocol';
import { findRun } from '../runs/stored-runs.ts';
import type { Services } from '../services.ts';
import type { Preview } from './client-files.ts';

/** What a link to a run shows when it is pasted into a chat. */
export async function previewRun({ database, clock }: Services, id: string): Promise<Preview | undefined> {
  const run = Id.safeParse(id).success ? await findRun(database, id) : undefined;
  const module = GAME_MODULES.find(({ game }) => game.id === run?.game);
  if (!run || !module) return undefined;
  const isWithheld = run.daily && isDailyOpen(run.day, clock().getTime());
  const invitation = isWithheld
    ? 'A verified run of the daily challenge.'
    : 'Watch this verified run, then race its ghost.';
  return {
    title: `${isolateName(run.player.name)}: ${module.formatScore(run.score)} in ${module.title}`,
    description: `${invitation} Out of Order is free, and needs no sign-up.`,
  };
}
