import { setTimeout } from 'node:timers/promises';
import { Health } from '@out-of-order/protocol';
import { messageOf } from '../operator-error.ts';
import type { Services } from '../services.ts';
import type { App } from './app-type.ts';
import { problems } from './openapi.ts';
import { ApiProblem } from './problem.ts';

/** A frozen database never answers, and a load balancer cannot wait. */
const PATIENCE_MS = 3000;

export function healthRoutes(app: App, { database }: Services): void {
  app.get(
    '/api/health',
    { schema: { summary: 'Whether the database answers', response: { 200: Health, ...problems('busy') } } },
    async (request) => {
      try {
        const overdue = setTimeout(PATIENCE_MS, undefined, { ref: false }).then(() =>
          Promise.reject(new Error('timeout')),
        );
        await Promise.race([database.tables.player.findFirst({ select: { id: true } }), overdue]);
      } catch (error) {
        request.log.error({ cause: messageOf(error) }, 'the database does not answer');
        throw new ApiProblem('busy', 'The database does not answer.', 5);
      }
      return { status: 'ok' } as const;
    },
  );
}
