import cookie, { type CookieSerializeOptions } from '@fastify/cookie';
import { DAY_MS, NewPlayer, Player, ReplaceTokenRequest } from '@out-of-order/protocol';
import type { FastifyReply, FastifyRequest } from 'fastify';
import * as z from 'zod/mini';
import type { Database } from '../../database/database.ts';
import { type Authenticate, replaceToken } from '../../players/players.ts';
import { newToken } from '../../players/tokens.ts';
import type { App } from '../fastify.ts';
import { type Guards, playerOf, tokenOf } from '../guards.ts';
import { NEEDS_TOKEN, problems } from '../openapi.ts';
import { ApiProblem } from '../problems.ts';

const RESTORE_PATH = '/api/players/restore';
/** Browsers send the cookie only to this path, so it can restore a token and cannot authorise anything else. */
const COOKIE: CookieSerializeOptions = { path: RESTORE_PATH, httpOnly: true, sameSite: 'strict', secure: 'auto' };
/** The longest that browsers allow. Each visit renews it. */
const COOKIE_SECONDS = (400 * DAY_MS) / 1000;

/** Has the port, because browsers share cookies between a host's ports. Browsers hold this name, so it cannot change. */
function cookieName({ port }: FastifyRequest): string {
  return port ? `out-of-order-key-${port}` : 'out-of-order-key';
}

function setTokenCookie(reply: FastifyReply, token: string): void {
  reply.setCookie(cookieName(reply.request), token, { ...COOKIE, maxAge: COOKIE_SECONDS });
}

export function clearTokenCookie(reply: FastifyReply): void {
  reply.clearCookie(cookieName(reply.request), COOKIE);
}

/** Safari removes what a site's scripts stored after a week without a visit. A cookie from the server stays. */
export async function tokenRoutes(
  app: App,
  guards: Guards,
  database: Database,
  authenticate: Authenticate,
): Promise<void> {
  await app.register(cookie);

  app.post(
    '/api/players/me/token',
    {
      onRequest: guards.player,
      schema: {
        summary: 'Replace your token. The old one stops working, and so do those of your other devices.',
        security: NEEDS_TOKEN,
        body: z.nullish(ReplaceTokenRequest),
        response: { 200: NewPlayer, ...problems('unauthorized') },
      },
    },
    async (request, reply) => {
      const token = request.body?.newToken ?? newToken();
      await replaceToken(database, tokenOf(request) ?? '', token);
      setTokenCookie(reply, token);
      return { ...playerOf(request), token };
    },
  );

  app.put(
    '/api/players/me/cookie',
    {
      onRequest: guards.player,
      schema: {
        summary: 'Keep a second copy of your token in this browser, in a cookie that can only restore it',
        security: NEEDS_TOKEN,
        response: { 200: Player, ...problems('unauthorized') },
      },
    },
    (request, reply) => {
      setTokenCookie(reply, tokenOf(request) ?? '');
      return playerOf(request);
    },
  );

  app.post(
    RESTORE_PATH,
    {
      onRequest: guards.anyone,
      schema: {
        summary: "The player and token of this browser's cookie. Without a cookie, the answer is 204.",
        response: { 200: NewPlayer, 204: z.null(), ...problems('unauthorized') },
      },
    },
    async (request, reply) => {
      const token = request.cookies[cookieName(request)];
      if (!token) return reply.status(204).send(null);
      const player = await authenticate(token);
      if (player) return reply.send({ ...player, token });
      clearTokenCookie(reply);
      throw new ApiProblem('unauthorized', "The cookie's token was replaced, or its player deleted.");
    },
  );
}
