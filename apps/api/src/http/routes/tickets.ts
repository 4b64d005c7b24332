import { Ticket, TicketRequest } from '@out-of-order/protocol';
import type { Tries } from '../../leagues/tries.ts';
import type { Tickets } from '../../tickets/tickets.ts';
import type { ClientFiles } from '../client-files.ts';
import type { App } from '../fastify.ts';
import { type Guards, playerOf } from '../guards.ts';
import { NEEDS_TOKEN, problems } from '../openapi.ts';

export function ticketRoutes(app: App, guards: Guards, tickets: Tickets, tries: Tries, client: ClientFiles): void {
  app.post(
    '/api/tickets',
    {
      onRequest: guards.goodStanding,
      schema: {
        summary: 'Start a ranked run, or a try in a tournament. The server picks its seed.',
        security: NEEDS_TOKEN,
        body: TicketRequest,
        response: {
          201: Ticket,
          ...problems(
            'unauthorized',
            'banned',
            'people-only',
            'not-found',
            'stale-client',
            'no-tries-left',
            'round-closed',
          ),
        },
      },
    },
    async (request, reply) => {
      const [player, { body }] = [playerOf(request), request];
      const ticket = await (body.round || body.try ? tries.take(player, body) : tickets.issue(player, body));
      return reply.status(201).send({ ...ticket, client: await client.script() });
    },
  );
}
