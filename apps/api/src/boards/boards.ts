import { type DescribedGame, findGame, findRules, isPuzzle } from '@out-of-order/engine';
import { BoardPage, type BoardQuery, dayOf, PAGE_SIZE } from '@out-of-order/protocol';
import type { Database } from '../database/database.ts';
import { orThrow } from '../lib/errors.ts';
import { type Board, BoardError, boardFor } from './board.ts';
import { parseCursor } from './cursor.ts';
import { readLeaguePage } from './league-page.ts';
import { readPage } from './page.ts';
import type { TopPages } from './top-pages.ts';

interface Dependencies {
  readonly games: readonly DescribedGame[];
  readonly database: Database;
  readonly topPages: TopPages;
  clock(): Date;
}

const notFound = (message: string): BoardError => new BoardError('not-found', message);

export class Boards {
  readonly #dependencies: Dependencies;

  constructor(dependencies: Dependencies) {
    this.#dependencies = dependencies;
  }

  /** The top page comes from the cache, as JSON that is ready to send. The caller checks who may read a league's. */
  async read(gameId: string, spelling: string, query: BoardQuery, address: string): Promise<BoardPage | Buffer> {
    const { games, database, topPages, clock } = this.#dependencies;
    const { period = 'all', cursor, before, around, league, limit = PAGE_SIZE.usual, seats = 1 } = query;
    const { game } = orThrow(findGame(games, gameId), notFound);
    const { variant, version } = orThrow(
      findRules(game, { variant: spelling, rules: query.rules, daily: period === 'daily', seats }),
      notFound,
    );
    if (isPuzzle(variant))
      throw notFound(`${variant.name} is a puzzle. It has no board, since a solution can be copied.`);
    const today = dayOf(clock());
    const category = { game: game.id, variant: variant.name, rules: version, seats };
    const board = boardFor(category, period, query.date ?? today, {
      liveOnly: query.live === 'true',
      bots: query.bots === 'true',
    });
    const request = {
      limit,
      after: cursor === undefined ? undefined : parseCursor(cursor, 'cursor'),
      before: before === undefined ? undefined : parseCursor(before, 'before'),
      aroundPlayer: around,
      wantsAhead: query.ahead === 'true',
    };
    const { tables } = database.direct;
    const read = (): Promise<BoardPage> =>
      league ? readLeaguePage(tables, board, league, request) : readPage(tables, board, request);

    const emptyBecause = explainEmptiness(game, board, today);
    if (emptyBecause) {
      // It is read all the same: after the server's clock is put back, a day that has not begun may have runs.
      const page = await read();
      return page.total === 0 ? { ...page, emptyBecause } : page;
    }
    if (cursor || before || around || league) return read();
    return topPages.get(address, board, limit, async () => BoardPage.parse(await read()));
  }
}

/** Why no run can be on a board, if none can. */
function explainEmptiness(game: DescribedGame, { liveOnly, firstDay }: Board, today: string): string | undefined {
  if (liveOnly && game.pace === 'turn-based')
    return `${game.id} is turn-based, and only real-time runs can be live. Leave out live=true.`;
  return firstDay > today ? `This board opens on ${firstDay}, in UTC.` : undefined;
}
