import { DailyQuery, Today } from '@out-of-order/protocol';
import type { App } from '../http/app-type.ts';
import type { Guards } from '../http/guards.ts';
import { visitorOf } from '../http/guards.ts';
import { MAY_HAVE_TOKEN, problems } from '../http/openapi.ts';
import type { Services } from '../services.ts';
import { readToday } from './daily.ts';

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
