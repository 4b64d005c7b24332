import { inGroupsOf } from '../database/batches.ts';
import type { EntryRow, Queries, RunRow } from '../database/database.ts';
import { values } from '../database/sql.ts';
import { IS_SHOWN } from '../runs/visibility.ts';
import { boardsOf } from './keys.ts';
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
    const key = keyOf(board, playerId);
    return (this.#improved.get(key) ?? this.#stored.get(key))?.score;
  }

  /** An equal score keeps the earlier run, and with it the earlier place among ties. */
  offer(boards: readonly string[], { playerId, score, serial }: Pick<RunRow, 'playerId' | 'score' | 'serial'>): void {
    for (const board of boards) {
      if (score > (this.bestOf(board, playerId) ?? -1))
        this.#improved.set(keyOf(board, playerId), { board, playerId, score, runSerial: serial });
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
}

export async function removeEntries(queries: Queries, playerId: string): Promise<void> {
  await adjustCounts(queries, [], await queries.boardEntry.findMany({ where: { playerId } }));
  await queries.boardEntry.deleteMany({ where: { playerId } });
}

/** Works a player's entries out afresh from the runs that are shown. */
export async function rebuildEntries(queries: Queries, playerId: string): Promise<void> {
  await removeEntries(queries, playerId);
  const runs = await queries.run.findMany({
    where: { playerId, ...IS_SHOWN },
    omit: { inputs: true },
    include: { ticket: true },
    orderBy: { serial: 'asc' },
  });
  const entries = new Entries([]);
  for (const run of runs) entries.offer(boardsOf(run.ticket, run), run);
  await entries.save(queries);
}

function keyOf(board: string, playerId: string): string {
  return `${board} ${playerId}`;
}
