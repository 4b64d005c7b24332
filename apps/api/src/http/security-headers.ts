import type { FastifyInstance } from 'fastify';
import helmet from 'helmet';

/** Nothing here assumes TLS, so the game also works over plain HTTP on an office network. */
function pageProtection(otherAncestors: readonly string[]): ReturnType<typeof helmet> {
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        imgSrc: ["'self'", 'data:'],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'self'", ...otherAncestors],
      },
    },
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    // This older header cannot name another site.
    xFrameOptions: otherAncestors.length === 0,
  });
}

const JSON_ROUTE = /^\/api\/(?!docs)/;
/** JSON needs only the headers that stop a browser from running it as a page. The full set would slow board reads. */
const JSON_HEADERS = { 'x-content-type-options': 'nosniff', 'content-security-policy': "default-src 'none'" };
/** A league's code or TV key is in the address, where a shared cache would not take it for a secret. */
const SECRET_ROUTE = /^\/api\/(tv|invitations)\//;

const SUBRESOURCE = /^\/assets\/[\w.-]+\.(js|css|woff2?)$/;
/**
 * A page's own policy governs the scripts, styles and fonts that it loads, so repeating it on each only adds bytes.
 * A worker's script is different: it needs the page's headers, so it must not be built into `assets`.
 */
const SUBRESOURCE_HEADERS = { 'x-content-type-options': 'nosniff', 'cross-origin-resource-policy': 'same-origin' };

/** A chat shows the picture of a link on its own pages. */
const PREVIEW = /^\/previews\/[\w-]+\.jpg$/;
const PREVIEW_HEADERS = { ...SUBRESOURCE_HEADERS, 'cross-origin-resource-policy': 'cross-origin' };

export function sendSecurityHeaders(app: FastifyInstance, frameAncestors: readonly string[] = []): void {
  const protectPage = pageProtection(frameAncestors);
  app.addHook('onRequest', (request, reply, done) => {
    if (SECRET_ROUTE.test(request.url)) reply.header('cache-control', 'no-store');
    if (JSON_ROUTE.test(request.url)) reply.headers(JSON_HEADERS);
    else if (SUBRESOURCE.test(request.url)) reply.headers(SUBRESOURCE_HEADERS);
    else if (PREVIEW.test(request.url)) reply.headers(PREVIEW_HEADERS);
    else protectPage(request.raw, reply.raw, () => {});
    done();
  });
}
