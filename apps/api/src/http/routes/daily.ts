import { DailyQuery, Today } from '@out-of-order/protocol';
import type { Dailies } from '../../daily/daily.ts';
import type { App } from '../fastify.ts';
import type { Guards } from '../guards.ts';
import { visitorOf } from '../guards.ts';
import { MAY_HAVE_TOKEN, problems } from '../openapi.ts';

export function dailyRoutes(app: App, guards: Guards, dailies: Dailies): void {
  app.get(
    '/api/daily',
    {
      onRequest: guards.maybePlayer,
      schema: {
        summary: "Today's challenges. With a token, also your streak and your best in each.",
        security: MAY_HAVE_TOKEN,
        querystring: DailyQuery,
        response: { 200: Today, ...problems() },
      },
    },
    (request) => dailies.readToday(visitorOf(request)?.id, request.query.rules),
  );
}
