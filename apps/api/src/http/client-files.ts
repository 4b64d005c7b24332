import { readFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import fastifyStatic from '@fastify/static';
import escapeHtml from 'escape-html';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { type App, originOf } from './fastify.ts';
import { type Preview, withPreview } from './link-preview.ts';
import { ApiProblem } from './problems.ts';

const PAGES =
  /^\/(|leagues(\/[^/]+){0,2}|join\/[^/]+|tv\/[^/]+|play\/[^/]+|boards\/[^/]+\/[^/]+|runs\/[^/]+|players\/[^/]+|rooms\/[^/]+|together(\/here)?|career|wardrobe|credits|settings|privacy|watch)\/?$/;

const SCRIPT_KEPT_MS = 1000;

/** The built client, as far as the server needs to know it. */
export class ClientFiles {
  readonly folder: string;
  #script: { readonly path: Promise<string | undefined>; readonly until: number } | undefined;

  constructor(folder: string) {
    this.folder = folder;
  }

  /** Read each time, so that a client that is rebuilt under a running server is still served whole. */
  page(): Promise<string> {
    return readFile(join(this.folder, 'index.html'), 'utf8');
  }

  /** The path of the main script, whose name changes with any change to the client. Every ticket has it, so it is kept briefly. */
  script(): Promise<string | undefined> {
    if (!this.#script || performance.now() > this.#script.until) {
      const path = this.page().then(
        (page) => /<script[^>]* src="([^"]+)"/.exec(page)?.[1],
        () => undefined,
      );
      this.#script = { path, until: performance.now() + SCRIPT_KEPT_MS };
    }
    return this.#script.path;
  }
}

/** Serves the client's files, and its one page at each of its addresses. */
export async function serveClient(
  app: App,
  client: ClientFiles,
  previewOf: (path: string) => Promise<Preview>,
  publicUrl: string | undefined,
): Promise<void> {
  await app.register(fastifyStatic, {
    root: client.folder,
    preCompressed: true,
    cacheControl: false,
    setHeaders(reply, path) {
      // The build names each asset after its content, so one never changes.
      const isHashed = basename(dirname(path)) === 'assets';
      reply.header('cache-control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });

  app.get('/', { schema: { hide: true } }, sendPage);
  app.setNotFoundHandler(sendPage);

  async function sendPage(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const [path = ''] = request.url.split('?');
    if (!['GET', 'HEAD'].includes(request.method) || /^\/(api|assets)(\/|$)|\.\w+$/.test(path)) {
      throw new ApiProblem('not-found', `There is no route ${request.method} ${path}. /api/docs lists them.`);
    }
    const page = withPreview(await client.page(), await previewOf(path), originOf(request, publicUrl));
    // The client makes its links and QR codes with this, so they work for others wherever the page itself was opened.
    const address = publicUrl ? `<meta name="public-url" content="${escapeHtml(publicUrl)}">` : '';
    return reply
      .status(PAGES.test(path) ? 200 : 404)
      .type('text/html; charset=utf-8')
      .header('cache-control', 'no-cache')
      .send(page.replace('</head>', () => `${address}</head>`));
  }
}
