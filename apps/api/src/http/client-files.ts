import { basename, dirname } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { App } from './app-type.ts';
import { ApiProblem } from './problem.ts';

/** Serves the built client. Any address that is neither a file nor the API is one of its pages. */
export async function serveClient(app: App, folder: string): Promise<void> {
  await app.register(fastifyStatic, {
    root: folder,
    preCompressed: true,
    cacheControl: false,
    setHeaders(reply, path) {
      // The build names each asset after its content, so one never changes.
      const isHashed = basename(dirname(path)) === 'assets';
      reply.header('cache-control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });
  app.setNotFoundHandler((request, reply) => {
    const [path = ''] = request.url.split('?');
    const isPage = ['GET', 'HEAD'].includes(request.method) && !/^\/(api|assets)(\/|$)|\.\w+$/.test(path);
    if (!isPage)
      throw new ApiProblem('not-found', `There is no route ${request.method} ${path}. /api/docs lists them.`);
    return reply.sendFile('index.html');
  });
}
