import { type BoardPage, DAY_MS } from '@out-of-order/protocol';
import { type Board, identityOf } from './board.ts';

/** How long a page is cached. It is short, because runs that another server stores do not reach this cache. */
const FRESH_MS = 1000;
const MOST_BOARDS = 200;
const MOST_ADDRESSES = 1000;

/** What a commit did to one board. */
export interface BoardChange {
  readonly board: Board;
  /** The highest score that it entered. */
  readonly best: number;
  /** The board's size afterwards. */
  readonly total: number;
}

/** One reading of a board's top, kept up with this server's runs for as long as none of them reaches it. */
class TopPage {
  readonly readAt: number;
  /** As it was read. */
  readonly reading: Promise<Buffer>;
  /** With every change since. It is undefined while the page is being read, and once it is dropped. */
  json: Buffer | undefined;
  isDropped = false;
  /** The changes that came while it was being read. */
  readonly missed: BoardChange[] = [];
  #content: BoardPage | undefined;

  constructor(readAt: number, content: Promise<BoardPage>) {
    this.readAt = readAt;
    this.reading = content.then((read) => {
      const json = print(read);
      this.#content = read;
      if (!this.isDropped) this.json = json;
      for (const change of this.missed.splice(0)) this.update(change);
      return json;
    });
    this.reading.catch(() => this.drop());
  }

  update(change: BoardChange): void {
    const content = this.#content;
    if (this.isDropped) return;
    if (!content) this.missed.push(change);
    // A new run goes below those that it ties with.
    else if (content.next && change.best <= (content.entries.at(-1)?.score ?? -1))
      this.json = print({ ...content, total: change.total });
    else this.drop();
  }

  drop(): void {
    this.isDropped = true;
    this.json = undefined;
  }
}

function print(page: BoardPage): Buffer {
  return Buffer.from(JSON.stringify(page));
}

/** The first page of each board, ready to send. Nearly every read of a board is of its top. */
export class TopPages {
  readonly #clock: () => Date;
  /** By the board's identity, then by the page's length. */
  readonly #pages = new Map<string, Map<number, TopPage>>();
  readonly #byAddress = new Map<string, TopPage>();

  constructor(clock: () => Date) {
    this.#clock = clock;
  }

  /** The page that this very address was last given, if it still holds. The address then need not be parsed. */
  peek(address: string): Buffer | undefined {
    const page = this.#byAddress.get(address);
    return page && this.#holds(page) ? page.json : undefined;
  }

  async get(address: string, board: Board, limit: number, read: () => Promise<BoardPage>): Promise<Buffer> {
    if (this.#pages.size >= MOST_BOARDS || this.#byAddress.size >= MOST_ADDRESSES) this.invalidateAll();
    const identity = identityOf(board);
    const byLength = this.#pages.get(identity) ?? new Map<number, TopPage>();
    let page = byLength.get(limit);
    if (!page || !this.#holds(page)) {
      page?.drop();
      page = new TopPage(this.#clock().getTime(), read());
      this.#pages.set(identity, byLength.set(limit, page));
    }
    this.#byAddress.set(address, page);
    // The read under way may lack a run that has been acknowledged.
    if (page.missed.length > 0) return page.reading.then(() => this.get(address, board, limit, read));
    return page.json ?? page.reading;
  }

  /** Call it after a commit, so that the very next read shows the change. */
  update(change: BoardChange): void {
    for (const page of this.#pages.get(identityOf(change.board))?.values() ?? []) page.update(change);
  }

  /** For a change that may show on any board, such as a new name. */
  invalidateAll(): void {
    this.#pages.clear();
    this.#byAddress.clear();
  }

  /** At midnight, an address that names no date comes to mean another board. */
  #holds({ isDropped, readAt }: TopPage): boolean {
    const now = this.#clock().getTime();
    return !isDropped && Math.abs(now - readAt) < FRESH_MS && Math.floor(now / DAY_MS) === Math.floor(readAt / DAY_MS);
  }
}
