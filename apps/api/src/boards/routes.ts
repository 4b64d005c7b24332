import { findGame, findRules } from '@out-of-order/engine';
import { GAMES } from '@out-of-order/games';
import { BoardPage, BoardQuery, Id, PAGE_SIZE } from '@out-of-order/protocol';
import * as z from 'zod/mini';
import type { App } from '../http/app-type.ts';
import type { Guards } from '../http/guards.ts';
import { problems } from '../http/openapi.ts';
import { ApiProblem, orProblem } from '../http/problem.ts';
import type { Services } from '../services.ts';
import { parseCursor } from './cursor.ts';
import { boardKey } from './entries.ts';
import { readPage } from './page.ts';

export function boardRoutes(app: App, guards: Guards, { database }: Services): void {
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
    ({ params, query }) => {
      if (query.cursor && query.around)
        throw new ApiProblem('invalid-request', 'cursor: it cannot be combined with "around".');
      const { game } = orProblem(findGame(GAMES, params.game), 'not-found');
      const { variant, version } = orProblem(
        findRules(game, { variant: params.variant, rules: query.rules }),
        'not-found',
      );
      return readPage(database, {
        board: boardKey({ game: game.id, variant: variant.name, rules: version }, { liveOnly: query.live === 'true' }),
        limit: query.limit ?? PAGE_SIZE.usual,
        after: query.cursor === undefined ? undefined : parseCursor(query.cursor),
        aroundPlayer: query.around,
      });
    },
  );
}
