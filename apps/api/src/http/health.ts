import { Health } from '@out-of-order/protocol';
import type { Services } from '../services.ts';
import type { App } from './app-type.ts';
import { problems } from './openapi.ts';
import { ApiProblem } from './problem.ts';

export function healthRoutes(app: App, { database }: Services): void {
  app.get(
    '/api/health',
    { schema: { summary: 'Whether the database answers', response: { 200: Health, ...problems('busy') } } },
    async (request) => {
      try {
        await database.tables.player.findFirst({ select: { id: true } });
      } catch (error) {
        request.log.error({ err: error }, 'the database does not answer');
        throw new ApiProblem('busy', 'The database does not answer.', 5);
      }
      return { status: 'ok' } as const;
    },
  );
}
