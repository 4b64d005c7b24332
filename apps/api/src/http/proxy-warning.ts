import type { App } from './app-type.ts';

/** Says once that every player behind a proxy is sharing one rate limit. */
export function warnOfUntrustedProxy(app: App): void {
  let hasWarned = false;
  app.addHook('onRequest', (request, _reply, done) => {
    if (!hasWarned && request.headers['x-forwarded-for'] !== undefined) {
      hasWarned = true;
      request.log.warn(
        'Requests come through a proxy, and TRUST_PROXY is not set, so everybody shares one rate limit.',
      );
    }
    done();
  });
}
