// The README's picture: six views of the built game, with a caption on each.
import { join } from 'node:path';
import type { Browser } from 'playwright';
import { BuiltServer } from './built-server.ts';
import { Photographer } from './photographer.ts';
import { ROOT } from './process.js';

const SEED = 7;
const VIEW = { width: 1024, height: 640 };
const WIDTH = 1800;

const STYLE = `
  html, body { position: static; height: auto; overflow: visible }
  #poster { display: grid; grid-template-columns: repeat(3, 1fr); gap: 12px; margin: 0; padding: 12px; background: #2b2750 }
  figure { margin: 0; overflow: hidden; border-radius: 16px; background: #fffaf0 }
  img { display: block; width: 100% }
  figcaption { padding: 9px; font: 600 29px var(--display); color: #2b2750; text-align: center }`;

export async function drawPoster(browser: Browser): Promise<void> {
  const server = await new BuiltServer(SEED).start();
  const photographer = new Photographer(browser, server, VIEW);
  const views = {
    'Printer Panic, alone or as four': await photographer.run({
      game: 'printers',
      variant: 'overtime',
      seats: 4,
      moment: 0.5,
    }),
    'After Hours': await photographer.run({ game: 'roguelike', variant: 'overtime', moment: 0.45 }),
    'Bungeoppang Break': await photographer.run({ game: 'bungeoppang', variant: 'overtime', moment: 0.3 }),
    'A career of thirty levels': await photographer.title(),
    'The big copier, at the top': await photographer.run({
      game: 'printers',
      variant: 'career-boardroom-crunch',
      moment: 0.5,
    }),
    'Leagues, on the big screen': await photographer.tv(),
  };

  // It is laid out on a page of the game's, for its font.
  const page = await browser.newPage({ viewport: { width: WIDTH, height: 100 }, bypassCSP: true });
  await page.goto(`${server.url}/privacy`, { waitUntil: 'networkidle' });
  const figures = Object.entries(views).map(
    ([caption, picture]) =>
      `<figure><img src="data:image/jpeg;base64,${picture.toString('base64')}"><figcaption>${caption}</figcaption></figure>`,
  );
  const poster = `<style>${STYLE}</style><div id="poster">${figures.join('')}</div>`;
  await page.evaluate(`document.body.innerHTML = ${JSON.stringify(poster)}; document.fonts.ready`);
  await page.locator('#poster').screenshot({ path: join(ROOT, 'docs/out-of-order.jpg'), quality: 85 });
  await page.close();
  await server.destroy();
}
