import { readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:https';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { scratchFolder, scratchLocation } from '../apps/api/src/testing/harness.ts';
import { listening, serve } from '../apps/api/src/testing/processes.ts';
import { SHIFT, Visitor } from '../apps/api/src/testing/rooms.ts';
import { freePort } from './lib/postgresql.ts';
import { ROOT } from './lib/process.js';
import { findProgram } from './lib/programs.js';

const [, EXAMPLE] = /```caddyfile\n(.*?)```/s.exec(readFileSync(join(ROOT, 'docs/hosting.md'), 'utf8'));
/** Caddy signs its own certificate, and opens no port but the site's. */
const OPTIONS =
  '{\nadmin off\nlocal_certs\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1\n}\n';

test("the guide's Caddy example serves over TLS, hides the metrics, carries a room's sockets, and passes over a server that has died", async () => {
  const location = await scratchLocation();
  const servers = [await serve(location), await serve(location)];
  const [folder, port] = [scratchFolder(), await freePort()];
  const site = EXAMPLE.replace('games.example.com', `localhost:${port}`).replace(
    '127.0.0.1:3000',
    servers.map(({ url }) => new URL(url).host).join(' '),
  );
  writeFileSync(join(folder, 'Caddyfile'), OPTIONS + site);
  const env = { HOME: folder, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
  await listening(port, findProgram(['caddy']), ['run'], { cwd: folder, env });

  const ask = (path) =>
    new Promise((resolve, reject) => {
      const options = { host: '127.0.0.1', servername: 'localhost', headers: { host: 'localhost' }, port, path };
      get({ ...options, rejectUnauthorized: false }, (response) => resolve(response.resume())).on('error', reject);
    });
  const page = await vi.waitFor(() => ask('/play/printers'), 30_000);
  expect([page.statusCode, page.headers['strict-transport-security']]).toEqual([200, 'max-age=31536000']);
  expect((await ask('/metrics')).statusCode).toBe(404);

  // Caddy picks a server at random, so some of these are passed on.
  const players = await Promise.all(Array.from({ length: 8 }, () => servers[0].call('/api/players', {})));
  const { code } = await servers[0].call('/api/rooms', { game: 'printers', variant: SHIFT }, players[0].token);
  const origin = `https://localhost:${port}`;
  const options = { origin, rejectUnauthorized: false, family: 4 };
  for (const player of players)
    expect((await Visitor.join(origin, code, player, {}, options)).last('room').code).toBe(code);

  await servers[0].stop('SIGKILL');
  for (let request = 0; request < 20; request++) expect((await ask('/api/games')).statusCode).toBe(200);
});
