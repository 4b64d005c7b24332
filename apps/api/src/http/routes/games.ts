import type { DescribedGame } from '@out-of-order/engine';
import { GameList } from '@out-of-order/protocol';
import type { App } from '../fastify.ts';
import type { Guards } from '../guards.ts';
import { problems } from '../openapi.ts';

export function gameRoutes(app: App, guards: Guards, games: readonly DescribedGame[]): void {
  const list: GameList = {
    games: games.map(({ id, pace, variants }) => ({
      id,
      pace,
      variants: variants.map((variant) => ({
        id: variant.name,
        // A released program may ask for a ticket with this number, and has version 1 built in.
        rules: 1,
        newestRules: variant.newestVersion,
        daily: variant.hasDaily,
        mode: variant.mode,
        seats: variant.seats,
        mostSeats: variant.mostSeats,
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
