import { Readable } from 'node:stream';
import type { DescribedGame } from '@out-of-order/engine';
import {
  Id,
  NewPlayer,
  NewPlayerRequest,
  Player,
  PlayerList,
  PlayerProfile,
  PlayerQuery,
  RenameRequest,
  RunList,
} from '@out-of-order/protocol';
import * as z from 'zod/mini';
import { deletePlayer, exportPlayer } from '../../accounts/personal-data.ts';
import { readHistory, readProfile } from '../../accounts/profile.ts';
import type { TopPages } from '../../boards/top-pages.ts';
import type { Database } from '../../database/database.ts';
import { createPlayer, renamePlayer, searchPlayers } from '../../players/players.ts';
import type { App } from '../fastify.ts';
import { sendJson } from '../fastify.ts';
import { type Guards, playerOf } from '../guards.ts';
import { NEEDS_TOKEN, problems } from '../openapi.ts';
import { clearTokenCookie } from './tokens.ts';

interface Dependencies {
  readonly games: readonly DescribedGame[];
  readonly database: Database;
  readonly topPages: TopPages;
  clock(): Date;
}

export function playerRoutes(app: App, guards: Guards, { games, database, topPages, clock }: Dependencies): void {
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
    async (request, reply) => reply.status(201).send(await createPlayer(database, request.body ?? {}, clock())),
  );

  app.get(
    '/api/players',
    {
      onRequest: guards.anyone,
      schema: {
        summary: 'The first ten players whose names begin like this',
        querystring: PlayerQuery,
        response: { 200: PlayerList, ...problems() },
      },
    },
    (request) => searchPlayers(database, request.query.name),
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
      onRequest: guards.goodStanding,
      schema: {
        summary: 'Change your name',
        security: NEEDS_TOKEN,
        body: RenameRequest,
        response: { 200: Player, ...problems('unauthorized', 'banned', 'name-taken') },
      },
    },
    (request) =>
      renamePlayer(database, playerOf(request).id, request.body.name).finally(() => topPages.invalidateAll()),
  );

  app.get(
    '/api/players/me/export',
    {
      onRequest: guards.player,
      schema: {
        summary: 'Everything that is stored about you, replays included',
        security: NEEDS_TOKEN,
        response: { 200: z.looseObject(Player.shape), ...problems('unauthorized') },
      },
    },
    (request, reply) => sendJson(reply, Readable.from(exportPlayer(database, games, playerOf(request).id, clock()))),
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
      await deletePlayer(database, playerOf(request).id).finally(() => topPages.invalidateAll());
      clearTokenCookie(reply);
      return reply.status(204).send(null);
    },
  );

  app.get(
    '/api/players/:id',
    {
      onRequest: guards.anyone,
      schema: {
        summary: "A player's name, look, bests and recent runs",
        params: z.object({ id: Id }),
        response: { 200: PlayerProfile, ...problems('not-found') },
      },
    },
    (request) => readProfile(database, games, request.params.id),
  );

  app.get(
    '/api/players/:id/runs',
    {
      onRequest: guards.anyone,
      schema: {
        summary: "A player's last 100 runs, newest first",
        params: z.object({ id: Id }),
        querystring: z.object({ game: z.optional(Id), variant: z.optional(Id) }),
        response: { 200: RunList, ...problems('not-found') },
      },
    },
    (request) => readHistory(database, request.params.id, request.query),
  );
}
