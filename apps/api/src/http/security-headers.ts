import type { FastifyInstance } from 'fastify';
import helmet from 'helmet';

/** Nothing here assumes TLS, so the game also works over plain HTTP on an office network. */
const protectPage = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
      imgSrc: ["'self'", 'data:'],
      objectSrc: ["'none'"],
      baseUri: ["'none'"],
      formAction: ["'self'"],
      frameAncestors: ["'self'"],
    },
  },
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
});

const JSON_ROUTE = /^\/api\/(?!docs)/;
/** JSON needs only the headers that stop a browser from running it as a page. The full set would slow board reads. */
const JSON_HEADERS = { 'x-content-type-options': 'nosniff', 'content-security-policy': "default-src 'none'" };

const SUBRESOURCE = /^\/assets\/[\w.-]+\.(js|css|woff2?)$/;
/**
 * A page's own policy governs the scripts, styles and fonts that it loads, so repeating it on each only adds bytes.
 * A worker's script is different: it needs the page's headers, so it must not be built into `assets`.
 */
const SUBRESOURCE_HEADERS = { 'x-content-type-options': 'nosniff', 'cross-origin-resource-policy': 'same-origin' };

export function sendSecurityHeaders(app: FastifyInstance): void {
  app.addHook('onRequest', (request, reply, done) => {
    if (JSON_ROUTE.test(request.url)) reply.headers(JSON_HEADERS);
    else if (SUBRESOURCE.test(request.url)) reply.headers(SUBRESOURCE_HEADERS);
    else protectPage(request.raw, reply.raw, () => {});
    done();
  });
}
