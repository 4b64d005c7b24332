import { type DescribedModule, findVariant, isPuzzle } from '@out-of-order/engine';
import { Id, isDailyOpen, listNames } from '@out-of-order/protocol';
import escapeHtml from 'escape-html';
import type { Database } from '../database/database.ts';
import { findShownRun } from '../runs/repository.ts';

export interface Preview {
  readonly title: string;
  readonly description: string;
  /** The name of a file in the client's `previews`, which `npm run pictures` makes. */
  readonly picture: string;
}

export const PREVIEW_SIZE = { width: 1200, height: 630 } as const;

const FREE = 'It is free, and needs no sign-up.';

const GAME_PREVIEW: Preview = {
  title: 'Out of Order',
  description: 'Keep the printers alive. Dodge the interns. An office game in which every score is a verified replay.',
  picture: 'game',
};

// These say nothing of the room or the league itself, or they would tell a guesser which codes are in use.
const ROOM_PREVIEW: Preview = {
  title: 'Join my room in Out of Order',
  description: `Two to four players keep the printers alive together. ${FREE}`,
  picture: 'room',
};
const LEAGUE_PREVIEW: Preview = {
  title: 'Our league in Out of Order',
  description: `Three office games, with our own boards and tournaments. ${FREE}`,
  picture: 'league',
};

interface Dependencies {
  readonly database: Database;
  readonly registry: readonly DescribedModule[];
  clock(): Date;
}

/** What a link to a page shows when it is pasted into a chat. */
export async function previewPage(path: string, { database, registry, clock }: Dependencies): Promise<Preview> {
  const [, section, id = ''] = path.split('/');
  if (section === 'rooms') return ROOM_PREVIEW;
  if (section === 'join') return { ...LEAGUE_PREVIEW, title: 'Join our league in Out of Order' };
  if (section === 'leagues' || section === 'tv') return LEAGUE_PREVIEW;
  // If the database is unavailable, the page is served all the same.
  if (section === 'runs') return (await previewRun(database, registry, id, clock()).catch(() => {})) ?? GAME_PREVIEW;
  return registry.some(({ game }) => game.id === id) ? { ...GAME_PREVIEW, picture: id } : GAME_PREVIEW;
}

async function previewRun(
  database: Database,
  registry: readonly DescribedModule[],
  id: string,
  now: Date,
): Promise<Preview | undefined> {
  const run = Id.safeParse(id).success ? await database.read((queries) => findShownRun(queries, id, {})) : undefined;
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
    picture: run.game,
  };
}

/** A chat takes only a whole address for a picture. */
export function withPreview(page: string, preview: Preview, origin: string): string {
  const [title, description] = [escapeHtml(preview.title), escapeHtml(preview.description)];
  const tags = [
    `<title>${title}</title>`,
    `<meta name="description" content="${description}">`,
    `<meta property="og:title" content="${title}">`,
    `<meta property="og:description" content="${description}">`,
    `<meta property="og:image" content="${escapeHtml(origin)}/previews/${preview.picture}.jpg">`,
    `<meta property="og:image:width" content="${PREVIEW_SIZE.width}">`,
    `<meta property="og:image:height" content="${PREVIEW_SIZE.height}">`,
    '<meta name="twitter:card" content="summary_large_image">',
  ];
  // A function, so that a dollar sign in a name is not read as a pattern.
  return page.replace(/<meta name="description"[^>]*>/, '').replace(/<title>.*<\/title>/, () => tags.join('\n    '));
}
