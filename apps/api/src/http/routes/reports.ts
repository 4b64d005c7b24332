import { ReportRequest } from '@out-of-order/protocol';
import * as z from 'zod/mini';
import type { Database } from '../../database/database.ts';
import { fileReport } from '../../moderation/reports.ts';
import type { App } from '../fastify.ts';
import type { Guards } from '../guards.ts';
import { playerOf } from '../guards.ts';
import { NEEDS_TOKEN, problems } from '../openapi.ts';

export function reportRoutes(app: App, guards: Guards, database: Database, clock: () => Date): void {
  app.post(
    '/api/reports',
    {
      onRequest: guards.goodStanding,
      schema: {
        summary: 'Report a run, a name or a league to whoever runs the server',
        security: NEEDS_TOKEN,
        body: ReportRequest,
        response: { 204: z.null(), ...problems('unauthorized', 'banned', 'not-found') },
      },
    },
    async (request, reply) => {
      await fileReport(database, playerOf(request).id, request.body, clock());
      return reply.status(204).send(null);
    },
  );
}
