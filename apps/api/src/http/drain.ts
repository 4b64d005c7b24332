import type { App } from './app-type.ts';

/**
 * Makes `close` wait for the requests under way. With `forceCloseConnections`, it then waits for nothing else:
 * browsers open spare connections that never send a request, and Node would wait for those too.
 */
export function drainOnClose(app: App): void {
  const underWay = new Set<Promise<void>>();
  app.server.on('request', (_request, response) => {
    const answered = new Promise<void>((resolve) => response.once('close', resolve));
    underWay.add(answered);
    void answered.then(() => underWay.delete(answered));
  });
  app.addHook('preClose', async () => {
    await Promise.all(underWay);
  });
}
