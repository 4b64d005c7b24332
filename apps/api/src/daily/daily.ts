import { findRules, type VersionRequest } from '@out-of-order/engine';
import type { Today } from '@out-of-order/protocol';
import { addDays, dayOf } from '@out-of-order/protocol';
import { dayOfBoard } from '../boards/board.ts';
import type { Services } from '../services.ts';

type DailyName = { readonly day: string; readonly game: string; readonly variant: string; readonly version: number };

/** A seed does not exist before its day, so nobody can know it. Of two servers that draw at once, the first wins. */
export async function openDaily({ database, drawSeed }: Services, name: DailyName): Promise<bigint> {
  const where = { day_game_variant_version: name };
  const { seed } =
    (await database.tables.daily.findUnique({ where })) ??
    (await database.write(({ daily }) => daily.upsert({ where, create: { ...name, seed: drawSeed() }, update: {} })));
  return seed;
}

export async function readToday(
  { games, database, clock }: Services,
  playerId: string | undefined,
  rules: VersionRequest | undefined,
): Promise<Today> {
  const now = clock();
  const date = dayOf(now);
  const ownEntries = { playerId, board: { contains: '/daily/' } };
  const boards = playerId
    ? await database.tables.boardEntry.findMany({ where: ownEntries, select: { board: true } })
    : [];
  const todays = playerId
    ? await database.read(({ boardEntry }) =>
        boardEntry.findMany({
          where: { playerId, board: { endsWith: `/daily/${date}` } },
          select: { board: true, score: true, run: { select: { id: true } } },
        }),
      )
    : [];

  const challenges = games.flatMap((game) =>
    game.variants.flatMap(({ name }) => {
      const found = findRules(game, { variant: name, rules, daily: true });
      if (!found.valid) return [];
      const entry = todays.find(({ board }) => board.startsWith(`${game.id}/${name}/${found.version}/`));
      const best = entry ? { run: entry.run.id, score: entry.score } : null;
      return { game: game.id, variant: name, rules: found.version, best };
    }),
  );
  const streak = streakOf(new Set(boards.map(({ board }) => dayOfBoard(board))), date);
  return { date, now: now.toISOString(), endsAt: new Date(addDays(date, 1)).toISOString(), streak, challenges };
}

/** A streak is not broken until today has passed unplayed. */
function streakOf(daysPlayed: ReadonlySet<string | undefined>, today: string): number {
  let streak = 0;
  for (let day = daysPlayed.has(today) ? today : addDays(today, -1); daysPlayed.has(day); day = addDays(day, -1))
    streak++;
  return streak;
}
