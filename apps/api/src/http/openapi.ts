import swagger from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import { PROBLEM_STATUS, Problem, type ProblemCode } from '@out-of-order/protocol';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import type { App } from './fastify.ts';
import type { Guards } from './guards.ts';
import { PROBLEM_TYPE } from './problems.ts';

export const NEEDS_TOKEN = [{ token: [] }];
export const MAY_HAVE_TOKEN: Record<string, string[]>[] = [{}, ...NEEDS_TOKEN];

/** The error responses of a route's schema. */
export function problems(...codes: ProblemCode[]): Record<never, never> {
  const listed: ProblemCode[] = ['invalid-request', ...codes, 'rate-limited', 'busy'];
  const all = [...new Set(listed)];
  return Object.fromEntries(
    all.map((code) => {
      const status = PROBLEM_STATUS[code];
      const description = all.filter((other) => PROBLEM_STATUS[other] === status).join(', ');
      return [status, { description, content: { [PROBLEM_TYPE]: { schema: Problem } } }];
    }),
  );
}

/** The options of a route that needs the token of a player in good standing, but for its own schemas. */
export function forPlayer<const Schema extends { summary: string; response: object }>(
  guards: Guards,
  schema: Schema,
  ...codes: ProblemCode[]
): { onRequest: Guards['goodStanding']; schema: Schema } {
  const response = { ...schema.response, ...problems('unauthorized', 'banned', ...codes) };
  return { onRequest: guards.goodStanding, schema: { ...schema, security: NEEDS_TOKEN, response } };
}

/** The same for a route that refuses bots. */
export const forPerson: typeof forPlayer = (guards, schema, ...codes) => ({
  ...forPlayer(guards, schema, 'people-only', ...codes),
  onRequest: guards.person,
});

/** Call it before adding the routes that it should describe. */
export async function publishOpenApi(app: App): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: {
        title: 'Out of Order',
        version: '1',
        description: 'Every score is a replay that the server has played through.',
      },
      components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
    },
    transform: jsonSchemaTransform,
  });
  await app.register(swaggerUi, {
    routePrefix: '/api/docs',
    theme: { title: 'Out of Order API' },
    // Swagger UI uses inline styles, so its page needs a looser content policy.
    staticCSP: "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'",
  });
  app.get('/api/openapi.json', { schema: { hide: true } }, () => app.swagger());
}
