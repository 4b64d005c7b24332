import {
  Id,
  MAX_BODY_BYTES,
  Receipt,
  ReplayFile,
  RunSummary,
  Submission,
  Ticket,
  TicketRequest,
} from '@out-of-order/protocol';
import * as z from 'zod/mini';
import { readReplay, readRun } from '../../runs/stored-runs.ts';
import { submitRun } from '../../runs/submit.ts';
import type { Services } from '../../services.ts';
import { issueTicket } from '../../tickets/tickets.ts';
import type { App } from '../app-type.ts';
import type { ClientFiles } from '../client-files.ts';
import { type Guards, playerOf, visitorOf } from '../guards.ts';
import { MAY_HAVE_TOKEN, NEEDS_TOKEN, problems } from '../openapi.ts';
import { UploadPace } from '../upload-pace.ts';

const params = z.object({ id: Id });

export function runRoutes(app: App, guards: Guards, services: Services, client: ClientFiles): void {
  app.post(
    '/api/tickets',
    {
      onRequest: guards.goodStanding,
      schema: {
        summary: 'Start a ranked run. The server picks its seed.',
        security: NEEDS_TOKEN,
        body: TicketRequest,
        response: { 201: Ticket, ...problems('unauthorized', 'banned', 'stale-client') },
      },
    },
    async (request, reply) => {
      const ticket = await issueTicket(services, playerOf(request).id, request.body);
      return reply.status(201).send({ ...ticket, client: await client.script() });
    },
  );

  app.register(async (scope: App) => submissionRoute(scope, guards, services));

  app.get(
    '/api/runs/:id',
    {
      onRequest: guards.anyone,
      schema: { summary: 'One run', params, response: { 200: RunSummary, ...problems('not-found') } },
    },
    (request) => readRun(services.database, request.params.id),
  );

  app.get(
    '/api/runs/:id/replay',
    {
      onRequest: guards.maybePlayer,
      schema: {
        summary: "A run's replay file. A daily one goes to its player alone until an hour after its day.",
        security: MAY_HAVE_TOKEN,
        params,
        response: { 200: ReplayFile, ...problems('replay-withheld', 'not-found') },
      },
    },
    (request) => readReplay(services, request.params.id, visitorOf(request)?.id),
  );
}

/** Its body stays bytes until `submitRun` checks it, because reading a long one would hold up the main thread. */
function submissionRoute(scope: App, guards: Guards, services: Services): void {
  const pace = new UploadPace();
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser('application/json', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));

  scope.post(
    '/api/runs',
    {
      onRequest: guards.goodStanding,
      // A body that is too large is refused unread, and at once.
      async preParsing(request) {
        const bytes = Number(request.headers['content-length'] ?? 0);
        if (bytes <= MAX_BODY_BYTES) await pace.awaitTurn(playerOf(request).id, bytes);
      },
      validatorCompiler: () => () => true,
      schema: {
        summary: 'Submit a run. Sending the same one again gives 200 and the same id.',
        security: NEEDS_TOKEN,
        body: Submission,
        response: {
          200: Receipt,
          201: Receipt,
          ...problems(
            'unauthorized',
            'banned',
            'not-found',
            'ticket-used',
            'ticket-expired',
            'too-large',
            'invalid-replay',
            'score-mismatch',
            'too-early',
          ),
        },
      },
    },
    async (request, reply) => {
      const body = request.body instanceof Uint8Array ? request.body : new Uint8Array();
      if (!request.headers['content-length']) await pace.awaitTurn(playerOf(request).id, body.length);
      const { receipt, isNew } = await submitRun(services, playerOf(request).id, body);
      return reply.status(isNew ? 201 : 200).send(receipt);
    },
  );
}
