import {
  Id,
  NewPasskeyRequest,
  NewPlayer,
  Passkey,
  PasskeyList,
  PasskeyOptions,
  SignInRequest,
} from '@out-of-order/protocol';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod/mini';
import { type Passkeys, type Site, siteAt } from '../../passkeys/passkeys.ts';
import { type App, originOf } from '../fastify.ts';
import { type Guards, playerOf } from '../guards.ts';
import { NEEDS_TOKEN, problems } from '../openapi.ts';

/** A banned player may use these too, since it takes a token to download or delete their data. */
export function passkeyRoutes(app: App, guards: Guards, passkeys: Passkeys, publicUrl: string | undefined): void {
  const siteOf = (request: FastifyRequest): Site => siteAt(originOf(request, publicUrl));

  app.get(
    '/api/players/me/passkeys',
    {
      onRequest: guards.player,
      schema: {
        summary: 'Your passkeys',
        security: NEEDS_TOKEN,
        response: { 200: PasskeyList, ...problems('unauthorized') },
      },
    },
    async (request) => ({ passkeys: await passkeys.list(playerOf(request).id) }),
  );

  app.post(
    '/api/players/me/passkeys/options',
    {
      onRequest: guards.player,
      schema: {
        summary: 'Begin to add a passkey',
        security: NEEDS_TOKEN,
        response: { 200: PasskeyOptions, ...problems('unauthorized', 'no-passkeys-here', 'limit-reached') },
      },
    },
    (request) => passkeys.beginAdding(playerOf(request), siteOf(request)),
  );

  app.post(
    '/api/players/me/passkeys',
    {
      onRequest: guards.player,
      schema: {
        summary: 'Add the passkey that the browser has made',
        security: NEEDS_TOKEN,
        body: NewPasskeyRequest,
        response: { 201: Passkey, ...problems('unauthorized', 'no-passkeys-here', 'limit-reached', 'invalid-passkey') },
      },
    },
    async (request, reply) =>
      reply.status(201).send(await passkeys.add(playerOf(request).id, request.body, siteOf(request))),
  );

  app.delete(
    '/api/players/me/passkeys/:id',
    {
      onRequest: guards.player,
      schema: {
        summary: 'Remove a passkey. Devices that have signed in with it stay signed in.',
        security: NEEDS_TOKEN,
        params: z.object({ id: Id }),
        response: { 204: z.null(), ...problems('unauthorized', 'not-found') },
      },
    },
    async (request, reply) => {
      await passkeys.remove(playerOf(request).id, request.params.id);
      return reply.status(204).send(null);
    },
  );

  app.post(
    '/api/sign-in/options',
    {
      onRequest: guards.signIn,
      schema: {
        summary: 'Begin to sign in with a passkey',
        response: { 200: PasskeyOptions, ...problems('no-passkeys-here') },
      },
    },
    (request) => passkeys.beginSignIn(siteOf(request)),
  );

  app.post(
    '/api/sign-in',
    {
      onRequest: guards.signIn,
      schema: {
        summary: "Get a new token for a passkey's player. Their other tokens keep working.",
        body: SignInRequest,
        response: { 200: NewPlayer, ...problems('not-found', 'no-passkeys-here', 'invalid-passkey') },
      },
    },
    (request) => passkeys.signIn(request.body, siteOf(request)),
  );
}
