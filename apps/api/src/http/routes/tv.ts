import type { DescribedGame } from '@out-of-order/engine';
import { AnyReplayFile, Id, TvView } from '@out-of-order/protocol';
import * as z from 'zod/mini';
import type { Database } from '../../database/database.ts';
import type { Leagues } from '../../leagues/leagues.ts';
import { shareReads } from '../../lib/shared-reads.ts';
import { readReplay } from '../../runs/runs.ts';
import type { ClientFiles } from '../client-files.ts';
import { type App, sendJson } from '../fastify.ts';
import type { Guards } from '../guards.ts';
import { problems } from '../openapi.ts';

interface Dependencies {
  readonly games: readonly DescribedGame[];
  readonly database: Database;
  readonly leagues: Pick<Leagues, 'readForTv' | 'findByTvKey'>;
  readonly client: ClientFiles;
  clock(): Date;
}

/** A TV key opens these two routes and no other, so it can change nothing. */
export function tvRoutes(app: App, guards: Guards, { games, database, leagues, client, clock }: Dependencies): void {
  const readJson = shareReads(async (key) =>
    JSON.stringify(TvView.parse({ ...(await leagues.readForTv(key)), client: await client.script() })),
  );

  app.get(
    '/api/tv/:key',
    {
      onRequest: guards.anyone,
      schema: {
        summary: "What a league's TV shows",
        params: z.object({ key: Id }),
        response: { 200: TvView, ...problems('not-found') },
      },
    },
    async ({ params }, reply) => sendJson(reply, await readJson(params.key.toLowerCase())),
  );

  app.get(
    '/api/tv/:key/replays/:run',
    {
      onRequest: guards.anyone,
      schema: {
        summary: "The replay of a try in one of the league's rounds that is over",
        params: z.object({ key: Id, run: Id }),
        response: { 200: AnyReplayFile, ...problems('replay-withheld', 'not-found') },
      },
    },
    async ({ params }) => {
      const { id: leagueId } = await leagues.findByTvKey(params.key);
      return readReplay(database, games, params.run, { leagueId }, clock());
    },
  );
}
