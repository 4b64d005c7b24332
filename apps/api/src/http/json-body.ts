import type { App } from './app-type.ts';
import { ApiProblem, NOT_JSON } from './problem.ts';

/** Fastify's own parser refuses an empty body, which many clients send along with a JSON content type. */
export function parseJsonBodies(app: App): void {
  const parse = app.getDefaultJsonParser('remove', 'remove');
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) => {
    if (body === '') return done(null, undefined);
    return parse(request, body, (error, json) =>
      error ? done(new ApiProblem('invalid-request', NOT_JSON)) : done(null, json),
    );
  });
}
