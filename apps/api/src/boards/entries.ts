import type { EntryRow, Queries, Reads, RunRow } from '../database/database.ts';
import { type Board, identityOf } from './board.ts';
import { findEntries, insertBoards, upsertEntries } from './repository.ts';
import { ranksOf } from './score-counts.ts';

type Entry = Omit<EntryRow, 'boardId'> & { readonly board: Board };

/** Some players' entries, changed in memory and then saved in a few statements. Change them inside `Database.write`. */
export class Entries {
  /** By `identityOf`. A board that has never had an entry has no id. */
  readonly #boardIds: Map<string, number>;
  readonly #stored: ReadonlyMap<string, EntryRow>;
  readonly #improved = new Map<string, Entry>();

  private constructor(boardIds: Map<string, number>, stored: ReadonlyMap<string, EntryRow>) {
    this.#boardIds = boardIds;
    this.#stored = stored;
  }

  static async load(queries: Reads, boards: readonly Board[], playerIds: readonly string[]): Promise<Entries> {
    const distinct = new Map(boards.map((board) => [identityOf(board), board]));
    const found = await findEntries(queries, [...distinct.values()], playerIds);
    return new Entries(
      new Map(found.boards.map((board) => [identityOf(board), board.id])),
      new Map(found.entries.map((entry) => [`${entry.boardId} ${entry.playerId}`, entry])),
    );
  }

  /** The entries as they were loaded, to try changes on. */
  draft(): Entries {
    return new Entries(this.#boardIds, this.#stored);
  }

  bestOf(board: Board, playerId: string): number | undefined {
    return this.#current(board, playerId)?.score;
  }

  /** An equal score keeps the earlier run, and with it the earlier place among ties. */
  offer(boards: readonly Board[], { playerId, score, serial }: Pick<RunRow, 'playerId' | 'score' | 'serial'>): void {
    for (const board of boards) {
      const held = this.#current(board, playerId);
      if (!held || score > held.score || (score === held.score && serial < held.runSerial))
        this.#improved.set(`${identityOf(board)} ${playerId}`, { board, playerId, score, runSerial: serial });
    }
  }

  async save(queries: Queries): Promise<void> {
    const improved = [...this.#improved.values()];
    const boards = new Map(improved.map(({ board }) => [identityOf(board), board]));
    const missing = [...boards].flatMap(([identity, board]) => (this.#boardIds.has(identity) ? [] : board));
    if (missing.length > 0)
      for (const board of await insertBoards(queries, missing)) this.#boardIds.set(identityOf(board), board.id);

    await upsertEntries(
      queries,
      improved.map(({ board, ...entry }) => ({ ...entry, boardId: this.#idOf(board) })),
      improved.flatMap(({ board, playerId }) => this.#storedEntry(board, playerId) ?? []),
    );
  }

  /** Each player's rank, or null where they have no board or no entry. Save any changes first. */
  async ranks(
    queries: Reads,
    wanted: readonly { board: Board | undefined; playerId: string }[],
  ): Promise<(number | null)[]> {
    const places = wanted.map(({ board, playerId }) => {
      const score = board && this.bestOf(board, playerId);
      return board && score !== undefined ? { boardId: this.#idOf(board), score } : undefined;
    });
    const ranks = await ranksOf(
      queries,
      places.filter((place) => place !== undefined),
    );
    return places.map((place) => (place && ranks.shift()) ?? null);
  }

  #current(board: Board, playerId: string): Omit<EntryRow, 'boardId'> | undefined {
    return this.#improved.get(`${identityOf(board)} ${playerId}`) ?? this.#storedEntry(board, playerId);
  }

  #storedEntry(board: Board, playerId: string): EntryRow | undefined {
    const boardId = this.#boardIds.get(identityOf(board));
    return boardId === undefined ? undefined : this.#stored.get(`${boardId} ${playerId}`);
  }

  #idOf(board: Board): number {
    const id = this.#boardIds.get(identityOf(board));
    if (id === undefined) throw new Error(`The board ${identityOf(board)} has not been saved.`);
    return id;
  }
}
