// Each build has a cache of its own. A new worker waits until every tab of the old one has closed, so an update
// interrupts nothing, and an open tab can still load its own version's games after the server has dropped them.

declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build. */
declare const BUILD: { readonly name: string; readonly files: readonly string[] };

const { name, files } = BUILD;
const PAGE = '/index.html';
const PATIENCE_MS = 3000;

self.addEventListener('install', (event) => {
  event.waitUntil(caches.open(name).then((cache) => cache.addAll([PAGE, ...files])));
});

self.addEventListener('activate', (event) => {
  event.waitUntil(dropOtherCaches().then(() => self.clients.claim()));
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== 'GET' || /^\/(api\/|metrics|licences\/)/.test(pathname)) return;
  event.respondWith(request.mode === 'navigate' ? freshPage(request) : cachedFile(request));
});

async function dropOtherCaches(): Promise<void> {
  for (const other of await caches.keys()) if (other !== name) await caches.delete(other);
}

async function cachedFile(request: Request): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

/** The server's page comes first, so that a reload always brings the newest client. */
async function freshPage(request: Request): Promise<Response> {
  const fresh = fetch(request);
  const patience = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh.catch(() => undefined), patience]);
  if (answer && answer.status < 500) return answer;
  return (await caches.match(PAGE, { cacheName: name, ignoreVary: true })) ?? fresh;
}

export {};
