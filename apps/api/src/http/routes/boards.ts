import { BoardPage, BoardQuery, Id } from '@out-of-order/protocol';
import type { onRequestHookHandler } from 'fastify';
import * as z from 'zod/mini';
import type { Boards } from '../../boards/boards.ts';
import type { TopPages } from '../../boards/top-pages.ts';
import type { Leagues } from '../../leagues/leagues.ts';
import { type App, sendJson } from '../fastify.ts';
import type { Guards } from '../guards.ts';
import { MAY_HAVE_TOKEN, problems } from '../openapi.ts';
import { ApiProblem } from '../problems.ts';

interface Dependencies {
  readonly boards: Boards;
  readonly topPages: Pick<TopPages, 'peek'>;
  readonly leagues: Pick<Leagues, 'expectMember'>;
}

export function boardRoutes(app: App, guards: Guards, { boards, topPages, leagues }: Dependencies): void {
  const answerIfKnown: onRequestHookHandler = (request, reply, done) => {
    const json = topPages.peek(request.url);
    if (json) sendJson(reply, json);
    else done();
  };

  app.get(
    '/api/boards/:game/:variant',
    {
      onRequest: [...guards.anyone, answerIfKnown],
      schema: {
        summary: "A page of a leaderboard: each player's best run",
        security: MAY_HAVE_TOKEN,
        params: z.object({ game: Id, variant: Id }),
        querystring: BoardQuery,
        response: { 200: BoardPage, ...problems('unauthorized', 'banned', 'not-found') },
      },
    },
    async (request, reply) => {
      const { params, query } = request;
      const { cursor, before, around, league } = query;
      if (cursor && around) throw new ApiProblem('invalid-request', 'cursor: it cannot be combined with "around".');
      if (before && (cursor || around))
        throw new ApiProblem('invalid-request', 'before: it cannot be combined with "cursor" or "around".');
      if (league) await leagues.expectMember(league, (await guards.demandPlayer(request)).id);
      const page = await boards.read(params.game, params.variant, query, request.url);
      return Buffer.isBuffer(page) ? sendJson(reply, page) : page;
    },
  );
}
