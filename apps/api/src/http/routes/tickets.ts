import { Ticket, TicketRequest } from '@out-of-order/protocol';
import type { Tickets } from '../../tickets/tickets.ts';
import type { ClientFiles } from '../client-files.ts';
import type { App } from '../fastify.ts';
import { type Guards, playerOf } from '../guards.ts';
import { NEEDS_TOKEN, problems } from '../openapi.ts';

export function ticketRoutes(app: App, guards: Guards, tickets: Tickets, client: ClientFiles): void {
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
      const ticket = await tickets.issue(playerOf(request).id, request.body);
      return reply.status(201).send({ ...ticket, client: await client.script() });
    },
  );
}
