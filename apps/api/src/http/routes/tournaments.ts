import { Id, OwnRound, Tournament, TournamentRequest } from '@out-of-order/protocol';
import * as z from 'zod/mini';
import type { Tournaments } from '../../leagues/tournaments.ts';
import { shareReads } from '../../lib/shared-reads.ts';
import { type App, sendJson } from '../fastify.ts';
import { type Guards, playerOf } from '../guards.ts';
import { forPlayer } from '../openapi.ts';

const params = z.object({ id: Id });

export function tournamentRoutes(app: App, guards: Guards, tournaments: Tournaments): void {
  const readJson = shareReads(async (id) => JSON.stringify(Tournament.parse(await tournaments.read(id))));

  app.post(
    '/api/leagues/:id/tournaments',
    forPlayer(
      guards,
      { summary: 'Start a tournament', params, body: TournamentRequest, response: { 201: Tournament } },
      'not-owner',
      'not-found',
      'stale-client',
      'limit-reached',
    ),
    async (request, reply) =>
      reply.status(201).send(await tournaments.create(request.params.id, playerOf(request).id, request.body)),
  );

  app.get(
    '/api/tournaments/:id',
    forPlayer(
      guards,
      { summary: "A tournament's rounds and standings", params, response: { 200: Tournament } },
      'not-found',
    ),
    async (request, reply) => {
      const triesTaken = await tournaments.countTries(request.params.id, playerOf(request).id);
      // The rest is printed once for all who asked, so the player's own field is put in front of it.
      const shared = await readJson(request.params.id);
      return sendJson(reply, `{"triesTaken":${JSON.stringify(triesTaken)},${shared.slice(1)}`);
    },
  );

  app.delete(
    '/api/tournaments/:id',
    forPlayer(
      guards,
      { summary: 'Delete a tournament, with its runs', params, response: { 204: z.null() } },
      'not-owner',
      'not-found',
    ),
    async (request, reply) => {
      await tournaments.delete(request.params.id, playerOf(request).id);
      return reply.status(204).send(null);
    },
  );

  app.get(
    '/api/rounds/:id',
    forPlayer(guards, { summary: 'A round, and your tries in it', params, response: { 200: OwnRound } }, 'not-found'),
    (request) => tournaments.readRound(request.params.id, playerOf(request).id),
  );

  app.post(
    '/api/rounds/:id/close',
    forPlayer(
      guards,
      { summary: 'Close a round now, and open any that was to follow it', params, response: { 204: z.null() } },
      'not-owner',
      'not-found',
      'round-closed',
    ),
    async (request, reply) => {
      await tournaments.closeRound(request.params.id, playerOf(request).id);
      return reply.status(204).send(null);
    },
  );
}
