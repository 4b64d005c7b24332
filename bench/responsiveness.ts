import { stepsToMilliseconds } from '@out-of-order/engine';
import type { Browser } from 'playwright';
import type { BuiltServer } from '../scripts/lib/built-server.ts';
import { GameDriver } from '../scripts/lib/game-driver.ts';
import type { Check } from './report.ts';

const MOST_SECONDS = 3;
/** The figures of the preset in Chromium's developer tools. */
const FAST_4G = {
  offline: false,
  latency: 165,
  downloadThroughput: (9e6 / 8) * 0.9,
  uploadThroughput: (1.5e6 / 8) * 0.9,
};

/** From a cold visit until the page takes input and has submitted its first frame. */
export async function measureStart(browser: Browser, server: BuiltServer, id: string): Promise<Check> {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, reducedMotion: 'reduce' });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', FAST_4G);
  await page.addInitScript(`
    window.firstFrameAt = new Promise((resolve) => {
      const { drawElementsInstanced } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.drawElementsInstanced = function (...args) {
        drawElementsInstanced.apply(this, args);
        queueMicrotask(() => resolve(performance.now()));
      };
    })`);
  await page.goto(`${server.url}/play/${id}`);
  const seconds = Number(await page.evaluate('firstFrameAt')) / 1000;
  await page.close();
  return {
    goal: `${id}: playable within ${MOST_SECONDS} s on fast 4G`,
    measured: `${seconds.toFixed(2)} s`,
    met: seconds <= MOST_SECONDS,
  };
}

/** For each game, a key, and a part of the page that follows what it does. */
const KEY_TRIALS = [
  { id: 'printers', key: 'ArrowRight', shownBy: '.coach-trail' },
  { id: 'roguelike', key: 'ArrowRight', shownBy: '.energy' },
  { id: 'bungeoppang', key: 'KeyQ', shownBy: '.mould' },
] as const;

export async function measureKeys(browser: Browser, server: BuiltServer): Promise<Check[]> {
  const checks: Check[] = [];
  for (const { id, key, shownBy } of KEY_TRIALS) {
    const page = await browser.newPage({ reducedMotion: 'reduce' });
    const game = await GameDriver.open(page, server, `/play/${id}`);
    await game.start('Enter');
    await game.pass(100);
    const look = (): Promise<string> =>
      page
        .locator(shownBy)
        .first()
        .evaluate((element) => element.outerHTML);
    const before = await look();
    await page.keyboard.down(key);
    let frames = 0;
    for (; frames < 10 && (await look()) === before; frames++) await game.leap(Math.ceil(stepsToMilliseconds(1)));
    await page.close();
    checks.push({ goal: `${id}: a key shows on the next frame`, measured: `frame ${frames}`, met: frames === 1 });
  }
  return checks;
}
