// The pictures in link previews, as the built game draws them. `link-preview.ts` in the server chooses among them.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GAMES } from '@out-of-order/games';
import type { Browser } from 'playwright';
import { PREVIEW_SIZE } from '../../apps/api/src/http/link-preview.ts';
import { BuiltServer } from './built-server.ts';
import { Photographer } from './photographer.ts';
import { ROOT } from './process.js';

const SEED = 7;
const OVERTIME = { variant: 'overtime', moment: 0.3 };

export async function drawPreviews(browser: Browser): Promise<void> {
  const server = await new BuiltServer(SEED).start();
  const photographer = new Photographer(browser, server, PREVIEW_SIZE);
  const save = (name: string, picture: Buffer): void =>
    writeFileSync(join(ROOT, 'apps/web/public/previews', `${name}.jpg`), picture);

  save('game', await photographer.title());
  for (const { id } of GAMES) save(id, await photographer.run({ game: id, ...OVERTIME }));
  save('room', await photographer.run({ game: 'printers', seats: 4, ...OVERTIME }));
  save('league', await photographer.tv());
  await server.destroy();
}
