import type { Readable } from 'node:stream';
import { MAX_BODY_BYTES } from '@out-of-order/protocol';
import Fastify, {
  type FastifyBaseLogger,
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
  LogController,
  type RawReplyDefaultExpression,
  type RawRequestDefaultExpression,
  type RawServerDefault,
} from 'fastify';
import { validatorCompiler, type ZodTypeProvider } from 'fastify-type-provider-zod';
import { en } from 'zod/locales';
import * as z from 'zod/mini';
import type { Settings } from '../settings.ts';
import { NOT_JSON } from '../verification/read-submission.ts';
import { ApiProblem, answerWithProblem } from './problems.ts';
import { sendSecurityHeaders } from './security-headers.ts';
import { SocketAwareRequest } from './upgrades.ts';

export type App = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

export type HttpConfig = Pick<Settings, 'trustProxy' | 'logLevel' | 'rateLimit'> &
  Partial<Pick<Settings, 'publicUrl' | 'frameAncestors'>>;

z.config(en());

/** Fastify with what every route shares, and no routes. */
export function createFastify(config: HttpConfig): App {
  const { trustProxy } = config;
  const logsRequests = ['debug', 'trace'].includes(config.logLevel);
  const app = Fastify({
    http: { IncomingMessage: SocketAwareRequest },
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: 60_000,
    forceCloseConnections: true,
    trustProxy: typeof trustProxy === 'number' ? (_address, hop) => hop < trustProxy : trustProxy,
    logger: {
      level: config.logLevel,
      stream: process.stderr,
      serializers: { req: ({ method, url, ip }) => ({ method, url: withoutSecrets(url), remoteAddress: ip }) },
    },
    logController: new LogController({ disableRequestLogging: !logsRequests }),
    // A request's id only ties its lines together, and a logger for each slows the shortest answers.
    ...(!logsRequests && { childLoggerFactory: (logger) => logger }),
    frameworkErrors: answerWithProblem,
  }).withTypeProvider<ZodTypeProvider>();
  app.setValidatorCompiler(validatorCompiler);
  // The type provider's own serialiser encodes, for which zod walks a value twice.
  app.setSerializerCompiler<z.ZodMiniType>(
    ({ schema }) =>
      (answer) =>
        JSON.stringify(z.parse(schema, answer)),
  );
  app.setErrorHandler(answerWithProblem);
  drainOnClose(app);
  if (trustProxy === false && config.rateLimit) warnOfUntrustedProxy(app);
  parseJsonBodies(app);
  sendSecurityHeaders(app, config.frameAncestors);
  return app;
}

/** Leaves out a league's code or TV key, and the query, into which a careless client might put its token. */
function withoutSecrets(url: string): string {
  return url.replace(/\?.*/, '').replace(/\/(tv|join|invitations)\/[^/]+/, '/$1/…');
}

/** Where the sender of a request reaches the game. */
export function originOf(request: FastifyRequest, publicUrl: string | undefined): string {
  const asked = `${request.protocol}://${request.host}`;
  return publicUrl ?? (URL.canParse(asked) ? new URL(asked).origin : 'http://localhost');
}

/** Sends what is already JSON, past the route's serialiser. */
export function sendJson(reply: FastifyReply, json: string | Buffer | Readable): never {
  return reply.type('application/json; charset=utf-8').send(json) as never;
}

/** Fastify's own parser refuses an empty body, which many clients send along with a JSON content type. */
function parseJsonBodies(app: App): void {
  const parse = app.getDefaultJsonParser('remove', 'remove');
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) => {
    if (body === '') return done(null, undefined);
    return parse(request, body, (error, json) =>
      error ? done(new ApiProblem('invalid-request', NOT_JSON)) : done(null, json),
    );
  });
}

/**
 * Makes `close` wait for the requests under way. With `forceCloseConnections`, it then waits for nothing else:
 * browsers open spare connections that never send a request, and Node would wait for those too.
 */
function drainOnClose(app: App): void {
  let underWay = 0;
  let onDrained: (() => void) | undefined;
  function answered(): void {
    if (--underWay === 0) onDrained?.();
  }
  app.server.on('request', (_request, response) => {
    underWay++;
    response.on('close', answered);
  });
  app.addHook('preClose', (done) => {
    onDrained = done;
    if (underWay === 0) done();
  });
}

/** Says once that every player behind a proxy is sharing one rate limit. */
function warnOfUntrustedProxy(app: App): void {
  let hasWarned = false;
  app.addHook('onRequest', (request, _reply, done) => {
    if (!hasWarned && request.headers['x-forwarded-for'] !== undefined) {
      hasWarned = true;
      request.log.warn(
        'Requests come through a proxy, and TRUST_PROXY is not set, so everybody shares one rate limit.',
      );
    }
    done();
  });
}
