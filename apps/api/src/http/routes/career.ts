import type { DescribedGame } from '@out-of-order/engine';
import { CareerList, lookRequest, ShownPlayer } from '@out-of-order/protocol';
import type { TopPages } from '../../boards/top-pages.ts';
import { wearLook } from '../../career/looks.ts';
import { readCareer } from '../../career/stars.ts';
import type { Database } from '../../database/database.ts';
import type { App } from '../fastify.ts';
import { type Guards, playerOf, visitorOf } from '../guards.ts';
import { MAY_HAVE_TOKEN, NEEDS_TOKEN, problems } from '../openapi.ts';

interface Dependencies {
  readonly games: readonly DescribedGame[];
  readonly database: Database;
  readonly topPages: TopPages;
}

export function careerRoutes(app: App, guards: Guards, { games, database, topPages }: Dependencies): void {
  app.get(
    '/api/career',
    {
      onRequest: guards.maybePlayer,
      schema: {
        summary: "Career's levels and outfits. With a token, also your stars and your look.",
        security: MAY_HAVE_TOKEN,
        response: { 200: CareerList, ...problems() },
      },
    },
    (request) => readCareer(database, games, visitorOf(request)?.id),
  );

  app.put(
    '/api/players/me/look',
    {
      onRequest: guards.goodStanding,
      schema: {
        summary: 'Change your look. The outfit must be one that your ranked stars have earned.',
        security: NEEDS_TOKEN,
        body: lookRequest(),
        response: { 200: ShownPlayer, ...problems('unauthorized', 'banned', 'not-earned') },
      },
    },
    (request) => wearLook(database, games, playerOf(request).id, request.body).finally(() => topPages.invalidateAll()),
  );
}
