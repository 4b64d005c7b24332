import type { App } from './app-type.ts';

/**
 * Makes `close` wait for the requests under way. With `forceCloseConnections`, it then waits for nothing else:
 * browsers open spare connections that never send a request, and Node would wait for those too.
 */
export function drainOnClose(app: App): void {
  let underWay = 0;
  let onDrained: (() => void) | undefined;
  function answered(): void {
    if (--underWay === 0) onDrained?.();
  }
  app.server.on('request', (_request, response) => {
    underWay++;
    response.on('close', answered);
  });
  app.addHook('preClose', (done) => {
    onDrained = done;
    if (underWay === 0) done();
  });
}
