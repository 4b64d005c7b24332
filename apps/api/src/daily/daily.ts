import { GAMES } from '@out-of-order/games';
import type { Today } from '@out-of-order/protocol';
import { addDays, dayOf } from '@out-of-order/protocol';
import { dayOfBoard } from '../boards/keys.ts';
import type { Database } from '../database/database.ts';
import type { Services } from '../services.ts';

type DailyName = { readonly day: string; readonly game: string; readonly variant: string };
type Challenge = { readonly rules: number; readonly seed: bigint };

export function findDaily(database: Database, name: DailyName): Promise<Challenge | null> {
  return database.tables.daily.findUnique({ where: { day_game_variant: name } });
}

/** A seed does not exist before its day, so nobody can know it. Of two servers that draw at once, the first wins. */
export async function openDaily({ database, drawSeed }: Services, name: DailyName, rules: number): Promise<Challenge> {
  return (
    (await findDaily(database, name)) ??
    database.write((queries) =>
      queries.daily.upsert({
        where: { day_game_variant: name },
        create: { ...name, rules, seed: drawSeed() },
        update: {},
      }),
    )
  );
}

export async function readToday({ database, clock }: Services, playerId: string | undefined): Promise<Today> {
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

  const challenges = GAMES.flatMap(({ id, variants }) =>
    variants
      .filter(({ hasDaily }) => hasDaily)
      .map(({ name }) => {
        const entry = todays.find(({ board }) => board.startsWith(`${id}/${name}/`));
        return { game: id, variant: name, best: entry ? { run: entry.run.id, score: entry.score } : null };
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
