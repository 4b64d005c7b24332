import { MAX_BODY_BYTES } from '@out-of-order/protocol';
import Fastify, { LogController } from 'fastify';
import { serializerCompiler, validatorCompiler, type ZodTypeProvider } from 'fastify-type-provider-zod';
import { en } from 'zod/locales';
import * as z from 'zod/mini';
import type { App } from './http/app-type.ts';
import { ClientFiles, serveClient } from './http/client-files.ts';
import { drainOnClose } from './http/drain.ts';
import { answerWithProblem } from './http/error-handler.ts';
import { createGuards } from './http/guards.ts';
import { parseJsonBodies } from './http/json-body.ts';
import { publishMetrics } from './http/metrics.ts';
import { publishOpenApi } from './http/openapi.ts';
import { warnOfUntrustedProxy } from './http/proxy-warning.ts';
import { boardRoutes } from './http/routes/boards.ts';
import { dailyRoutes } from './http/routes/daily.ts';
import { gameRoutes } from './http/routes/games.ts';
import { healthRoutes } from './http/routes/health.ts';
import { playerRoutes } from './http/routes/players.ts';
import { reportRoutes } from './http/routes/reports.ts';
import { runRoutes } from './http/routes/runs.ts';
import { tokenRoutes } from './http/routes/tokens.ts';
import { sendSecurityHeaders } from './http/security-headers.ts';
import type { Dependencies } from './services.ts';
import { createServices } from './services.ts';
import type { Settings } from './settings.ts';

export interface AppConfig extends Pick<Settings, 'trustProxy' | 'logLevel' | 'rateLimit'> {
  readonly clientFolder: string;
}

z.config(en());

export async function buildApp(dependencies: Dependencies, config: AppConfig): Promise<App> {
  const services = createServices(dependencies);
  const client = new ClientFiles(config.clientFolder);
  const { trustProxy } = config;
  const app = Fastify({
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: 60_000,
    forceCloseConnections: true,
    trustProxy: typeof trustProxy === 'number' ? (_address, hop) => hop < trustProxy : trustProxy,
    logger: {
      level: config.logLevel,
      stream: process.stderr,
      // Without the query, into which a careless client might put its token.
      serializers: { req: ({ method, url, ip }) => ({ method, url: url.replace(/\?.*/, ''), remoteAddress: ip }) },
    },
    logController: new LogController({ disableRequestLogging: !['debug', 'trace'].includes(config.logLevel) }),
    frameworkErrors: answerWithProblem,
  }).withTypeProvider<ZodTypeProvider>();
  app.setValidatorCompiler(validatorCompiler);
  app.setSerializerCompiler(serializerCompiler);
  app.setErrorHandler(answerWithProblem);
  drainOnClose(app);
  if (trustProxy === false && config.rateLimit) warnOfUntrustedProxy(app);
  parseJsonBodies(app);
  sendSecurityHeaders(app);
  publishMetrics(app, services);
  await publishOpenApi(app);

  const guards = await createGuards(app, services, config.rateLimit);
  healthRoutes(app, services);
  gameRoutes(app, guards, services.games);
  await tokenRoutes(app, guards, services);
  playerRoutes(app, guards, services);
  runRoutes(app, guards, services, client);
  boardRoutes(app, guards, services);
  dailyRoutes(app, guards, services);
  reportRoutes(app, guards, services);
  await serveClient(app, client, services);
  return app;
}
