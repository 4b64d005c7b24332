import type { Game } from '@out-of-order/engine';
import { GameList } from '@out-of-order/protocol';
import type { App } from '../fastify.ts';
import type { Guards } from '../guards.ts';
import { problems } from '../openapi.ts';

export function gameRoutes(app: App, guards: Guards, games: readonly Game[]): void {
  const list: GameList = {
    games: games.map(({ id, pace, variants }) => ({
      id,
      pace,
      variants: variants.map((variant) => ({
        id: variant.name,
        rules: variant.newestVersion,
        daily: variant.hasDaily,
        mode: variant.mode,
        seats: variant.seats,
        scoreKind: variant.scoreKind,
        medals: variant.medals,
      })),
    })),
  };
  app.get(
    '/api/games',
    {
      onRequest: guards.anyone,
      schema: { summary: 'The games and their variants', response: { 200: GameList, ...problems() } },
    },
    () => list,
  );
}
