import { Id, Receipt, ReplayFile, RunSummary, Submission, Ticket, TicketRequest } from '@out-of-order/protocol';
import * as z from 'zod/mini';
import type { App } from '../http/app-type.ts';
import { type Guards, playerOf } from '../http/guards.ts';
import { NEEDS_TOKEN, problems } from '../http/openapi.ts';
import type { Services } from '../services.ts';
import { readReplay, readRun } from './stored-runs.ts';
import { submitRun } from './submit.ts';
import { issueTicket } from './tickets.ts';

const params = z.object({ id: Id });

export function runRoutes(app: App, guards: Guards, services: Services): void {
  app.post(
    '/api/tickets',
    {
      onRequest: guards.player,
      schema: {
        summary: 'Start a ranked run. The server picks its seed.',
        security: NEEDS_TOKEN,
        body: TicketRequest,
        response: { 201: Ticket, ...problems('unauthorized', 'stale-client') },
      },
    },
    async (request, reply) => reply.status(201).send(await issueTicket(services, playerOf(request).id, request.body)),
  );

  app.post(
    '/api/runs',
    {
      onRequest: guards.player,
      schema: {
        summary: 'Submit a run. Sending the same one again gives 200 and the same id.',
        security: NEEDS_TOKEN,
        body: Submission,
        response: {
          200: Receipt,
          201: Receipt,
          ...problems(
            'unauthorized',
            'not-found',
            'ticket-used',
            'ticket-expired',
            'too-large',
            'invalid-replay',
            'score-mismatch',
            'too-early',
            'busy',
          ),
        },
      },
    },
    async (request, reply) => {
      const { receipt, isNew } = await submitRun(services, playerOf(request).id, request.body);
      return reply.status(isNew ? 201 : 200).send(receipt);
    },
  );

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
      onRequest: guards.anyone,
      schema: { summary: "A run's replay file", params, response: { 200: ReplayFile, ...problems('not-found') } },
    },
    (request) => readReplay(services.database, request.params.id),
  );
}
