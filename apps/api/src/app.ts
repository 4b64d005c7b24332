import type { AddressInfo } from 'node:net';
import type { DescribedModule } from '@out-of-order/engine';
import { Boards } from './boards/boards.ts';
import { TopPages } from './boards/top-pages.ts';
import { Dailies } from './daily/daily.ts';
import type { Database } from './database/database.ts';
import { ClientFiles, serveClient } from './http/client-files.ts';
import { type App, createFastify, type HttpConfig } from './http/fastify.ts';
import { createGuards } from './http/guards.ts';
import { previewPage } from './http/link-preview.ts';
import { publishMetrics } from './http/metrics.ts';
import { publishOpenApi } from './http/openapi.ts';
import { reachableAddress } from './http/other-servers.ts';
import { boardRoutes } from './http/routes/boards.ts';
import { careerRoutes } from './http/routes/career.ts';
import { dailyRoutes } from './http/routes/daily.ts';
import { gameRoutes } from './http/routes/games.ts';
import { healthRoutes } from './http/routes/health.ts';
import { leagueRoutes } from './http/routes/leagues.ts';
import { passkeyRoutes } from './http/routes/passkeys.ts';
import { playerRoutes } from './http/routes/players.ts';
import { reportRoutes } from './http/routes/reports.ts';
import { roomRoutes } from './http/routes/rooms.ts';
import { runRoutes } from './http/routes/runs.ts';
import { ticketRoutes } from './http/routes/tickets.ts';
import { tokenRoutes } from './http/routes/tokens.ts';
import { tournamentRoutes } from './http/routes/tournaments.ts';
import { tvRoutes } from './http/routes/tv.ts';
import { Leagues } from './leagues/leagues.ts';
import { Tournaments } from './leagues/tournaments.ts';
import { Tries } from './leagues/tries.ts';
import { Passkeys } from './passkeys/passkeys.ts';
import { createAuthenticator, identifyPlayer } from './players/players.ts';
import { Directory } from './rooms/directory.ts';
import { Rooms } from './rooms/rooms.ts';
import { RealTicker, type Ticker } from './rooms/ticker.ts';
import { createRunStore } from './runs/store.ts';
import { Submissions } from './runs/submit.ts';
import { createTeamRunStore } from './runs/team-runs.ts';
import { Tickets } from './tickets/tickets.ts';
import type { Verifier } from './verification/verifier.ts';

/** Everything outside the app that it depends on. */
export interface AppDependencies {
  readonly registry: readonly DescribedModule[];
  readonly database: Database;
  readonly verifier: Verifier;
  clock(): Date;
  drawSeed(): number;
  /** The rooms' clock. Left out, it is the real one. */
  readonly ticker?: Ticker | undefined;
}

export interface AppConfig extends HttpConfig {
  readonly clientFolder: string;
  /** Where other servers reach this one. Left out, it is worked out from where it listens. */
  readonly internalUrl?: string | undefined;
}

/** Builds each subject from what it needs, and gives it to its routes. Only the rooms keep more in memory than a cache. */
export async function buildApp(
  { registry, database, verifier, clock, drawSeed, ...given }: AppDependencies,
  config: AppConfig,
): Promise<App> {
  const games = registry.map(({ game }) => game);
  const authenticate = createAuthenticator(database);
  const topPages = new TopPages(clock);
  const boards = new Boards({ games, database, topPages, clock });
  const dailies = new Dailies({ games, database, clock, drawSeed });
  const tickets = new Tickets({ games, database, dailies, clock, drawSeed });
  const store = createRunStore(database, topPages);
  const submissions = new Submissions({ games, database, verifier, tickets, store, clock });
  const leagues = new Leagues(database, clock);
  const tries = new Tries({ games, database, clock, drawSeed });
  const client = new ClientFiles(config.clientFolder);

  const app = createFastify(config);
  const metrics = publishMetrics(app, verifier, () => rooms.count);
  const ticker = given.ticker ?? new RealTicker(metrics.noteTickLateness);
  const ownAddress = (): string => config.internalUrl ?? reachableAddress(app.server.address() as AddressInfo | null);
  const directory = new Directory({ database, clock, ownAddress });
  const rooms: Rooms = new Rooms({
    registry,
    directory,
    ticker,
    storeTeamRun: createTeamRunStore({ database, store }),
    log: app.log,
    identify: (token) => identifyPlayer(database, authenticate, token),
    clientScript: () => client.script(),
    clock,
    drawSeed,
  });

  await publishOpenApi(app);
  const guards = await createGuards(app, authenticate, config.rateLimit);
  healthRoutes(app, database, clock);
  gameRoutes(app, guards, games);
  // In a scope of their own, or the cookie plugin's hooks would run on every read of a board.
  await app.register(async (scope: App) => {
    await tokenRoutes(scope, guards, database, authenticate);
    playerRoutes(scope, guards, { games, database, topPages, clock });
  });
  passkeyRoutes(app, guards, new Passkeys(database, clock), config.publicUrl);
  ticketRoutes(app, guards, tickets, tries, client);
  runRoutes(app, guards, { games, database, submissions, clock });
  boardRoutes(app, guards, { boards, topPages, leagues });
  dailyRoutes(app, guards, dailies);
  careerRoutes(app, guards, { games, database, topPages });
  leagueRoutes(app, guards, leagues, config.rateLimit);
  tournamentRoutes(app, guards, new Tournaments({ games, database, clock }));
  tvRoutes(app, guards, { games, database, leagues, client, clock });
  reportRoutes(app, guards, database, clock);
  await roomRoutes(app, guards, { rooms, directory, ticker, isLimited: config.rateLimit });
  await serveClient(app, client, (path) => previewPage(path, { database, registry, clock }), config.publicUrl);
  return app;
}
