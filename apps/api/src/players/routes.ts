import { Id, NewPlayer, NewPlayerRequest, Player, PlayerProfile, RenameRequest } from '@out-of-order/protocol';
import * as z from 'zod/mini';
import type { App } from '../http/app-type.ts';
import { type Guards, playerOf } from '../http/guards.ts';
import { NEEDS_TOKEN, problems } from '../http/openapi.ts';
import type { Services } from '../services.ts';
import { createPlayer, deletePlayer, renamePlayer } from './players.ts';
import { readProfile } from './profile.ts';

export function playerRoutes(app: App, guards: Guards, services: Services): void {
  const { database } = services;

  app.post(
    '/api/players',
    {
      onRequest: guards.newPlayer,
      schema: {
        summary: 'Make a player. Without a name, one is made up.',
        body: z.nullish(NewPlayerRequest),
        response: { 201: NewPlayer, ...problems('name-taken') },
      },
    },
    async (request, reply) => reply.status(201).send(await createPlayer(services, request.body?.name)),
  );

  app.get(
    '/api/players/me',
    {
      onRequest: guards.player,
      schema: {
        summary: "The token's player",
        security: NEEDS_TOKEN,
        response: { 200: Player, ...problems('unauthorized') },
      },
    },
    playerOf,
  );

  app.patch(
    '/api/players/me',
    {
      onRequest: guards.player,
      schema: {
        summary: 'Change your name',
        security: NEEDS_TOKEN,
        body: RenameRequest,
        response: { 200: Player, ...problems('unauthorized', 'name-taken') },
      },
    },
    (request) => renamePlayer(database, playerOf(request).id, request.body.name),
  );

  app.delete(
    '/api/players/me',
    {
      onRequest: guards.player,
      schema: {
        summary: 'Delete yourself and all your runs',
        security: NEEDS_TOKEN,
        response: { 204: z.null(), ...problems('unauthorized') },
      },
    },
    async (request, reply) => {
      await deletePlayer(database, playerOf(request).id);
      return reply.status(204).send(null);
    },
  );

  app.get(
    '/api/players/:id',
    {
      onRequest: guards.anyone,
      schema: {
        summary: "A player's name, bests and recent runs",
        params: z.object({ id: Id }),
        response: { 200: PlayerProfile, ...problems('not-found') },
      },
    },
    (request) => readProfile(database, request.params.id),
  );
}
