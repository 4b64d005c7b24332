import type { Game } from '@out-of-order/engine';
import { findGame, findRules } from '@out-of-order/engine';
import { BoardPage, BoardQuery, dayOf, Id, PAGE_SIZE, weekOf } from '@out-of-order/protocol';
import * as z from 'zod/mini';
import { boardKey } from '../../boards/board.ts';
import { parseCursor } from '../../boards/cursor.ts';
import { readPage } from '../../boards/page.ts';
import type { Services } from '../../services.ts';
import type { App } from '../app-type.ts';
import type { Guards } from '../guards.ts';
import { problems } from '../openapi.ts';
import { ApiProblem, orProblem } from '../problem.ts';
import { sendJson } from '../send-json.ts';

export function boardRoutes(app: App, guards: Guards, { games, database, topPages, clock }: Services): void {
  function findBoard(game: Game, spelling: string, query: BoardQuery): string {
    const { period = 'all', rules } = query;
    const { variant, version } = orProblem(
      findRules(game, { variant: spelling, rules, daily: period === 'daily' }),
      'not-found',
    );
    return boardKey({
      game: game.id,
      variant: variant.name,
      day: query.date ?? dayOf(clock()),
      rules: version,
      period,
      liveOnly: query.live === 'true',
    });
  }

  app.get(
    '/api/boards/:game/:variant',
    {
      onRequest: guards.anyone,
      schema: {
        summary: "A page of a leaderboard: each player's best run",
        params: z.object({ game: Id, variant: Id }),
        querystring: BoardQuery,
        response: { 200: BoardPage, ...problems('not-found') },
      },
    },
    async ({ params, query }, reply) => {
      const { cursor, before, around, limit = PAGE_SIZE.usual } = query;
      if (cursor && around) throw new ApiProblem('invalid-request', 'cursor: it cannot be combined with "around".');
      if (before && (cursor || around))
        throw new ApiProblem('invalid-request', 'before: it cannot be combined with "cursor" or "around".');
      const { game } = orProblem(findGame(games, params.game), 'not-found');
      const board = findBoard(game, params.variant, query);
      const place = {
        after: cursor === undefined ? undefined : parseCursor(cursor, 'cursor'),
        before: before === undefined ? undefined : parseCursor(before, 'before'),
        aroundPlayer: around,
      };
      const read = (): Promise<BoardPage> => readPage(database, { board, limit, ...place });
      const emptyBecause = explainEmptiness(game, query, dayOf(clock()));
      if (emptyBecause) {
        // It is read all the same: after the server's clock is put back, a day that has not begun may have runs.
        const page = await read();
        return page.total === 0 ? { ...page, emptyBecause } : page;
      }
      return cursor || before || around
        ? read()
        : sendJson(reply, await topPages.get(board, limit, async () => BoardPage.parse(await read())));
    },
  );
}

/** Why no run can be on a board, if none can. */
function explainEmptiness(game: Game, { live, period = 'all', date }: BoardQuery, today: string): string | undefined {
  if (live === 'true' && game.pace === 'turn-based')
    return `${game.id} is turn-based, and only real-time runs can be live. Leave out live=true.`;
  if (period === 'all' || date === undefined) return undefined;
  const firstDay = period === 'week' ? weekOf(date) : date;
  return firstDay > today ? `This board opens on ${firstDay}, in UTC.` : undefined;
}
