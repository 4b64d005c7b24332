import type { EntryRow, RunRow, SqlQueries, SqlReads } from '../database/database.ts';
import { type Board, identityOf } from './board.ts';
import { findEntries, insertBoard, upsertEntries } from './repository.ts';
import { ranksAndTotals } from './score-counts.ts';
import type { BoardChange } from './top-pages.ts';

type Entry = Omit<EntryRow, 'boardId'> & { readonly board: Board };

/** Some entrants' entries, changed in memory and then saved in a few statements. Change them inside `Database.write`. */
export class Entries {
  /** By `identityOf`. A board that has never had an entry has no id. */
  readonly #boardIds: Map<string, number>;
  readonly #stored: ReadonlyMap<string, EntryRow>;
  readonly #improved = new Map<string, Entry>();

  private constructor(boardIds: Map<string, number>, stored: ReadonlyMap<string, EntryRow>) {
    this.#boardIds = boardIds;
    this.#stored = stored;
  }

  static async load(queries: SqlReads, boards: readonly Board[], entrantIds: readonly string[]): Promise<Entries> {
    const distinct = new Map(boards.map((board) => [identityOf(board), board]));
    const found = await findEntries(queries, [...distinct.values()], entrantIds);
    return new Entries(
      new Map(found.boards.map((board) => [identityOf(board), board.id])),
      new Map(found.entries.map((entry) => [`${entry.boardId} ${entry.entrantId}`, entry])),
    );
  }

  /** The entries as they were loaded, to try changes on. */
  draft(): Entries {
    return new Entries(this.#boardIds, this.#stored);
  }

  bestOf(board: Board, entrantId: string): number | undefined {
    return this.#current(board, entrantId)?.score;
  }

  /** An equal score keeps the earlier run, and with it the earlier place among ties. */
  offer(
    boards: readonly Board[],
    { entrantId, score, serial }: Pick<EntryRow, 'entrantId' | 'score'> & Pick<RunRow, 'serial'>,
  ): void {
    for (const board of boards) {
      const held = this.#current(board, entrantId);
      if (!held || score > held.score || (score === held.score && serial < held.runSerial))
        this.#improved.set(`${identityOf(board)} ${entrantId}`, { board, entrantId, score, runSerial: serial });
    }
  }

  async save(queries: SqlQueries): Promise<void> {
    const improved = [...this.#improved.values()];
    for (const { board } of improved)
      if (!this.#boardIds.has(identityOf(board)))
        this.#boardIds.set(identityOf(board), await insertBoard(queries, board));

    await upsertEntries(
      queries,
      improved.map(({ board, ...entry }) => ({ ...entry, boardId: this.#idOf(board) })),
      improved.flatMap(({ board, entrantId }) => this.#storedEntry(board, entrantId) ?? []),
    );
  }

  /** After saving: each entrant's rank, or null where they have no board or no entry, and what changed on each board. */
  async outcome(
    queries: SqlReads,
    wanted: readonly { board: Board | undefined; entrantId: string }[],
  ): Promise<{ ranks: (number | null)[]; changes: BoardChange[] }> {
    const places = wanted.map(({ board, entrantId }) => {
      const score = board && this.bestOf(board, entrantId);
      return board && score !== undefined ? { boardId: this.#idOf(board), score } : undefined;
    });
    const worstFirst = [...this.#improved.values()].sort((a, b) => a.score - b.score);
    const bests = new Map(worstFirst.map((entry) => [this.#idOf(entry.board), entry]));
    const { ranks, totals } = await ranksAndTotals(
      queries,
      places.filter((place) => place !== undefined),
      [...bests.keys()],
    );
    return {
      ranks: places.map((place) => (place && ranks.shift()) ?? null),
      changes: [...bests.values()].map(({ board, score }, index) => ({
        board,
        best: score,
        total: totals[index] ?? 0,
      })),
    };
  }

  #current(board: Board, entrantId: string): Omit<EntryRow, 'boardId'> | undefined {
    return this.#improved.get(`${identityOf(board)} ${entrantId}`) ?? this.#storedEntry(board, entrantId);
  }

  #storedEntry(board: Board, entrantId: string): EntryRow | undefined {
    const boardId = this.#boardIds.get(identityOf(board));
    return boardId === undefined ? undefined : this.#stored.get(`${boardId} ${entrantId}`);
  }

  #idOf(board: Board): number {
    const id = this.#boardIds.get(identityOf(board));
    if (id === undefined) throw new Error(`The board ${identityOf(board)} has not been saved.`);
    return id;
  }
}
