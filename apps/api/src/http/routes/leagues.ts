import {
  Id,
  Invitation,
  JoinRequest,
  LEAGUE_LIMITS,
  League,
  LeagueChange,
  LeagueList,
  LeagueRequest,
  NamedLeague,
  NewLeague,
  TypedCode,
} from '@out-of-order/protocol';
import * as z from 'zod/mini';
import { LeagueError } from '../../leagues/league-error.ts';
import type { Leagues } from '../../leagues/leagues.ts';
import { shareReads } from '../../lib/shared-reads.ts';
import { type App, sendJson } from '../fastify.ts';
import { type Guards, playerOf, visitorOf } from '../guards.ts';
import { forPerson, forPlayer, MAY_HAVE_TOKEN, problems } from '../openapi.ts';
import { WrongCodes } from '../wrong-codes.ts';

const params = z.object({ id: Id });

export function leagueRoutes(app: App, guards: Guards, leagues: Leagues, isLimited: boolean): void {
  const readJson = shareReads(async (id) => Buffer.from(JSON.stringify(League.parse(await leagues.read(id)))));
  const wrongCodes = new WrongCodes(
    isLimited ? LEAGUE_LIMITS.wrongCodesPerMinute : Infinity,
    (error) => error instanceof LeagueError && error.reason === 'wrong-code',
  );

  app.get('/api/leagues', forPlayer(guards, { summary: 'Your leagues', response: { 200: LeagueList } }), (request) =>
    leagues.list(playerOf(request).id),
  );

  app.post(
    '/api/leagues',
    forPerson(
      guards,
      { summary: 'Make a league, as its owner', body: LeagueRequest, response: { 201: NewLeague } },
      'limit-reached',
    ),
    async (request, reply) => reply.status(201).send(await leagues.create(playerOf(request).id, request.body)),
  );

  app.get(
    '/api/invitations/:code',
    {
      onRequest: guards.maybePlayer,
      schema: {
        summary: 'The league that a code leads to. Its page is /join/{code}.',
        security: MAY_HAVE_TOKEN,
        params: z.object({ code: TypedCode }),
        response: { 200: Invitation, ...problems('not-found') },
      },
    },
    (request) => wrongCodes.guard(request, () => leagues.readInvitation(request.params.code, visitorOf(request)?.id)),
  );

  app.post(
    '/api/leagues/join',
    forPerson(
      guards,
      { summary: 'Join a league. Joining again changes nothing.', body: JoinRequest, response: { 200: NamedLeague } },
      'not-found',
      'league-full',
      'limit-reached',
    ),
    async (request) => {
      // The code is tried first, so that a guess which is refused has joined nothing.
      await wrongCodes.guard(request, () => leagues.readInvitation(request.body.code, undefined));
      return leagues.join(playerOf(request).id, request.body.code);
    },
  );

  app.get(
    '/api/leagues/:id',
    forPlayer(
      guards,
      { summary: 'A league of yours. To anyone else it does not exist.', params, response: { 200: League } },
      'not-found',
    ),
    async (request, reply) => {
      await leagues.expectMember(request.params.id, playerOf(request).id);
      return sendJson(reply, await readJson(request.params.id));
    },
  );

  app.patch(
    '/api/leagues/:id',
    forPlayer(
      guards,
      {
        summary: 'Rename a league, hand it over, or choose what its TV shows',
        params,
        body: LeagueChange,
        response: { 200: League },
      },
      'not-owner',
      'not-found',
    ),
    (request) => leagues.change(request.params.id, playerOf(request).id, request.body),
  );

  for (const [path, what, replace] of [
    ['code', 'code', 'replaceCode'],
    ['tv-key', 'TV link', 'replaceTvKey'],
  ] as const) {
    const summary = `Replace a league's ${what}. The old one stops working.`;
    app.post(
      `/api/leagues/:id/${path}`,
      forPlayer(guards, { summary, params, response: { 200: League } }, 'not-owner', 'not-found'),
      (request) => leagues[replace](request.params.id, playerOf(request).id),
    );
  }

  app.delete(
    '/api/leagues/:id/members/:player',
    forPlayer(
      guards,
      {
        summary: 'Leave a league, or as its owner remove a member',
        params: z.extend(params, { player: Id }),
        response: { 204: z.null() },
      },
      'not-owner',
      'not-found',
    ),
    async (request, reply) => {
      await leagues.removeMember(request.params.id, playerOf(request).id, request.params.player);
      return reply.status(204).send(null);
    },
  );

  app.delete(
    '/api/leagues/:id',
    forPlayer(
      guards,
      { summary: 'Delete a league, with its tournaments', params, response: { 204: z.null() } },
      'not-owner',
      'not-found',
    ),
    async (request, reply) => {
      await leagues.delete(request.params.id, playerOf(request).id);
      return reply.status(204).send(null);
    },
  );
}
