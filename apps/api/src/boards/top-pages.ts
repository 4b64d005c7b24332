import type { BoardPage } from '@out-of-order/protocol';

/** Short, because it is also how long another server's runs can go unseen. */
const FRESH_MS = 1000;
const MOST_BOARDS = 200;

interface Page {
  readonly json: Promise<Buffer>;
  readonly readAt: number;
}

/** The first page of each board, ready to send. Nearly every read of a board is of its top. */
export class TopPages {
  readonly #clock: () => Date;
  /** By board, then by length. */
  readonly #pages = new Map<string, Map<number, Page>>();

  constructor(clock: () => Date) {
    this.#clock = clock;
  }

  get(board: string, limit: number, read: () => Promise<BoardPage>): Promise<Buffer> {
    const now = this.#clock().getTime();
    const known = this.#pages.get(board)?.get(limit);
    if (known && Math.abs(now - known.readAt) < FRESH_MS) return known.json;

    if (known) this.#pages.delete(board);
    if (this.#pages.size >= MOST_BOARDS) this.#pages.clear();
    const json = read().then((page) => Buffer.from(JSON.stringify(page)));
    json.catch(() => this.#pages.delete(board));
    this.#pages.set(board, (this.#pages.get(board) ?? new Map<number, Page>()).set(limit, { json, readAt: now }));
    return json;
  }

  /** Call it after a commit, so that the very next read shows it. With no boards named, it forgets them all. */
  forget(boards: Iterable<string> = this.#pages.keys()): void {
    for (const board of boards) this.#pages.delete(board);
  }
}
