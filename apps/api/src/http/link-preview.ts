import { type DescribedModule, findVariant, isPuzzle } from '@out-of-order/engine';
import { Id, isDailyOpen, listNames } from '@out-of-order/protocol';
import escapeHtml from 'escape-html';
import type { Database } from '../database/database.ts';
import { findShownRun } from '../runs/repository.ts';

export interface Preview {
  readonly title: string;
  readonly description: string;
}

/** It says nothing of the room itself, or it would tell a guesser which codes are in use. */
export const ROOM_PREVIEW: Preview = {
  title: 'Join my room in Out of Order',
  description: 'Two to four players keep the printers alive together. It is free, and needs no sign-up.',
};

/** What a link to a run shows when it is pasted into a chat. */
export async function previewRun(
  database: Database,
  registry: readonly DescribedModule[],
  id: string,
  now: Date,
): Promise<Preview | undefined> {
  const run = Id.safeParse(id).success ? await database.read((queries) => findShownRun(queries, id)) : undefined;
  const module = registry.find(({ game }) => game.id === run?.game);
  if (!run || !module) return undefined;
  const found = findVariant(module.game, run.variant);
  if (!found.valid) return undefined;
  const invitation =
    (isPuzzle(found.variant) && 'A verified run of a puzzle.') ||
    (run.daily && isDailyOpen(run.day, now.getTime()) && 'A verified run of the daily challenge.') ||
    (run.players && 'Watch this verified run of a team.') ||
    'Watch this verified run, then race its ghost.';
  return {
    title: `${listNames(run.players ?? [run.player])}: ${found.variant.formatScore(run.score)} in ${module.title}`,
    description: `${invitation} Out of Order is free, and needs no sign-up.`,
  };
}

export function withPreview(page: string, preview: Preview): string {
  const [title, description] = [escapeHtml(preview.title), escapeHtml(preview.description)];
  const tags = [
    `<title>${title}</title>`,
    `<meta name="description" content="${description}">`,
    `<meta property="og:title" content="${title}">`,
    `<meta property="og:description" content="${description}">`,
  ];
  // A function, so that a dollar sign in a name is not read as a pattern.
  return page.replace(/<meta name="description"[^>]*>/, '').replace(/<title>.*<\/title>/, () => tags.join('\n    '));
}
