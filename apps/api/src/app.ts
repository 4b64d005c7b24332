import type { DescribedModule } from '@out-of-order/engine';
import { Boards } from './boards/boards.ts';
import { TopPages } from './boards/top-pages.ts';
import { Dailies } from './daily/daily.ts';
import type { Database } from './database/database.ts';
import { ClientFiles, serveClient } from './http/client-files.ts';
import { type App, createFastify, type HttpConfig } from './http/fastify.ts';
import { createGuards } from './http/guards.ts';
import { previewRun } from './http/link-preview.ts';
import { publishMetrics } from './http/metrics.ts';
import { publishOpenApi } from './http/openapi.ts';
import { boardRoutes } from './http/routes/boards.ts';
import { careerRoutes } from './http/routes/career.ts';
import { dailyRoutes } from './http/routes/daily.ts';
import { gameRoutes } from './http/routes/games.ts';
import { healthRoutes } from './http/routes/health.ts';
import { playerRoutes } from './http/routes/players.ts';
import { reportRoutes } from './http/routes/reports.ts';
import { runRoutes } from './http/routes/runs.ts';
import { ticketRoutes } from './http/routes/tickets.ts';
import { tokenRoutes } from './http/routes/tokens.ts';
import { createAuthenticator } from './players/players.ts';
import { Submissions } from './runs/submit.ts';
import { Tickets } from './tickets/tickets.ts';
import type { Verifier } from './verification/verifier.ts';

/** Everything outside the app that it depends on. */
export interface AppDependencies {
  readonly registry: readonly DescribedModule[];
  readonly database: Database;
  readonly verifier: Verifier;
  clock(): Date;
  drawSeed(): number;
}

export interface AppConfig extends HttpConfig {
  readonly clientFolder: string;
}

/** Builds each subject from what it needs, and gives it to its routes. None keeps anything in memory but a cache. */
export async function buildApp(
  { registry, database, verifier, clock, drawSeed }: AppDependencies,
  config: AppConfig,
): Promise<App> {
  const games = registry.map(({ game }) => game);
  const authenticate = createAuthenticator(database);
  const topPages = new TopPages(clock);
  const boards = new Boards({ games, database, topPages, clock });
  const dailies = new Dailies({ games, database, clock, drawSeed });
  const tickets = new Tickets({ games, database, dailies, clock, drawSeed });
  const submissions = new Submissions({ games, database, verifier, tickets, topPages, clock });
  const client = new ClientFiles(config.clientFolder);

  const app = createFastify(config);
  publishMetrics(app, verifier);
  await publishOpenApi(app);
  const guards = await createGuards(app, authenticate, config.rateLimit);
  healthRoutes(app, database, clock);
  gameRoutes(app, guards, games);
  await tokenRoutes(app, guards, database, authenticate);
  playerRoutes(app, guards, { games, database, topPages, clock });
  ticketRoutes(app, guards, tickets, client);
  runRoutes(app, guards, { games, database, submissions, clock });
  boardRoutes(app, guards, boards);
  dailyRoutes(app, guards, dailies);
  careerRoutes(app, guards, { games, database, topPages });
  reportRoutes(app, guards, database, clock);
  await serveClient(app, client, (id) => previewRun(database, registry, id, clock()));
  return app;
}
