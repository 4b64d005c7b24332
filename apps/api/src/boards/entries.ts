import { inGroupsOf } from '../database/batches.ts';
import type { EntryRow, Queries, RunRow } from '../database/database.ts';
import type { Prisma } from '../database/generated/sqlite/client.ts';
import { values } from '../database/sql.ts';
import { IS_SHOWN } from '../runs/visibility.ts';
import { boardsOf } from './board.ts';
import { adjustCounts } from './score-counts.ts';

const ROWS_PER_STATEMENT = 1000;

/** Some players' entries, changed in memory and then saved in a few statements. Use it inside `Database.write`. */
export class Entries {
  readonly #stored: ReadonlyMap<string, EntryRow>;
  readonly #improved = new Map<string, EntryRow>();

  constructor(stored: readonly EntryRow[]) {
    this.#stored = new Map(stored.map((entry) => [keyOf(entry.board, entry.playerId), entry]));
  }

  bestOf(board: string, playerId: string): number | undefined {
    return this.#current(keyOf(board, playerId))?.score;
  }

  /** An equal score keeps the earlier run, and with it the earlier place among ties. */
  offer(boards: readonly string[], { playerId, score, serial }: Pick<RunRow, 'playerId' | 'score' | 'serial'>): void {
    for (const board of boards) {
      const key = keyOf(board, playerId);
      const held = this.#current(key);
      if (!held || score > held.score || (score === held.score && serial < held.runSerial))
        this.#improved.set(key, { board, playerId, score, runSerial: serial });
    }
  }

  async save(queries: Queries): Promise<void> {
    const improved = [...this.#improved.values()];
    for (const group of inGroupsOf(ROWS_PER_STATEMENT, improved)) {
      const rows = group.map(({ board, playerId, score, runSerial }) => [board, playerId, score, runSerial]);
      await queries.$executeRaw`INSERT INTO "BoardEntry" (board, "playerId", score, "runSerial") VALUES ${values(rows)}
        ON CONFLICT ("playerId", board) DO UPDATE SET score = excluded.score, "runSerial" = excluded."runSerial"`;
    }
    await adjustCounts(
      queries,
      improved,
      [...this.#improved.keys()].flatMap((key) => this.#stored.get(key) ?? []),
    );
  }

  #current(key: string): EntryRow | undefined {
    return this.#improved.get(key) ?? this.#stored.get(key);
  }
}

export async function removeEntries(queries: Queries, where: Prisma.BoardEntryWhereInput): Promise<void> {
  await adjustCounts(queries, [], await queries.boardEntry.findMany({ where }));
  await queries.boardEntry.deleteMany({ where });
}

/** What decides a run's boards and its place on them. */
export const PLACING_FIELDS = {
  serial: true,
  playerId: true,
  score: true,
  live: true,
  playedAt: true,
  ticket: { select: { game: true, variant: true, rules: true, daily: true, issuedAt: true } },
} as const;

/** Puts some of a player's runs on each board where they beat the player's entry, unless they are not shown. */
export async function enterRuns(queries: Queries, playerId: string, serial: Prisma.IntFilter): Promise<void> {
  const runs = await queries.run.findMany({ where: { playerId, serial, ...IS_SHOWN }, select: PLACING_FIELDS });
  const boards = new Set(runs.flatMap((run) => boardsOf(run.ticket, run)));
  const entries = new Entries(await queries.boardEntry.findMany({ where: { playerId, board: { in: [...boards] } } }));
  for (const run of runs) entries.offer(boardsOf(run.ticket, run), run);
  await entries.save(queries);
}

function keyOf(board: string, playerId: string): string {
  return `${board} ${playerId}`;
}
