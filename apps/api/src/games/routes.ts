import { currentVersion } from '@out-of-order/engine';
import { GAMES } from '@out-of-order/games';
import { GameList } from '@out-of-order/protocol';
import type { App } from '../http/app-type.ts';
import type { Guards } from '../http/guards.ts';
import { problems } from '../http/openapi.ts';

export function gameRoutes(app: App, guards: Guards): void {
  const list: GameList = {
    games: GAMES.map(({ id, pace, variants }) => ({
      id,
      pace,
      variants: variants.map((variant) => ({
        id: variant.name,
        rules: currentVersion(variant),
        daily: variant.hasDaily,
      })),
    })),
  };
  app.get(
    '/api/games',
    {
      onRequest: guards.anyone,
      schema: { summary: 'The games, their variants and current rules', response: { 200: GameList, ...problems() } },
    },
    () => list,
  );
}
