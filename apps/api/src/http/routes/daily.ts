import { DailyQuery, Today } from '@out-of-order/protocol';
import { readToday } from '../../daily/daily.ts';
import type { Services } from '../../services.ts';
import type { App } from '../app-type.ts';
import type { Guards } from '../guards.ts';
import { visitorOf } from '../guards.ts';
import { MAY_HAVE_TOKEN, problems } from '../openapi.ts';

export function dailyRoutes(app: App, guards: Guards, services: Services): void {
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
    (request) => readToday(services, visitorOf(request)?.id, request.query.rules),
  );
}
