import type { BoardPage } from '@out-of-order/protocol';
import { type Board, identityOf } from './board.ts';

/** How long a page is cached. It is short, because runs that another server stores do not invalidate this cache. */
const FRESH_MS = 1000;
const MOST_BOARDS = 200;

interface Page {
  readonly json: Promise<Buffer>;
  readonly readAt: number;
}

/** The first page of each board, ready to send. Nearly every read of a board is of its top. */
export class TopPages {
  readonly #clock: () => Date;
  /** By the board's identity, then by the page's length. */
  readonly #pages = new Map<string, Map<number, Page>>();

  constructor(clock: () => Date) {
    this.#clock = clock;
  }

  get(board: Board, limit: number, read: () => Promise<BoardPage>): Promise<Buffer> {
    const identity = identityOf(board);
    const now = this.#clock().getTime();
    const known = this.#pages.get(identity)?.get(limit);
    if (known && Math.abs(now - known.readAt) < FRESH_MS) return known.json;

    if (known) this.#pages.delete(identity);
    if (this.#pages.size >= MOST_BOARDS) this.#pages.clear();
    const json = read().then((page) => Buffer.from(JSON.stringify(page)));
    json.catch(() => this.#pages.delete(identity));
    this.#pages.set(identity, (this.#pages.get(identity) ?? new Map<number, Page>()).set(limit, { json, readAt: now }));
    return json;
  }

  /** Call it after a commit, so that the very next read shows the change. */
  invalidate(boards: readonly Board[]): void {
    for (const board of boards) this.#pages.delete(identityOf(board));
  }

  /** For a change that may show on any board, such as a new name. */
  invalidateAll(): void {
    this.#pages.clear();
  }
}
