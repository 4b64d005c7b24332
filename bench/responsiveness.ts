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

type KeyTrial = (typeof KEY_TRIALS)[number];

const FRAMES_WATCHED = 10;

/**
 * A HUD also changes by itself, so a key shows when the page first differs from a control in which none is pressed. That
 * proves nothing unless two controls agree.
 */
export async function measureKeys(browser: Browser, server: BuiltServer): Promise<Check[]> {
  const checks: Check[] = [];
  for (const trial of KEY_TRIALS) {
    const control = await watch(browser, server, trial, false);
    const firstChange = (looks: readonly string[]): number => looks.findIndex((look, frame) => look !== control[frame]);
    const unpressed = firstChange(await watch(browser, server, trial, false));
    const pressed = firstChange(await watch(browser, server, trial, true));
    const describe = (frame: number): string => (frame < 0 ? `none of ${FRAMES_WATCHED} frames` : `frame ${frame}`);
    checks.push({
      goal: `${trial.id}: a key shows on the next frame`,
      measured: `${describe(pressed)}; with no key, ${describe(unpressed)}`,
      met: pressed === 1 && unpressed < 0,
    });
  }
  return checks;
}

/** The trial's part of the page before the key would be pressed, and after each frame from then on. */
async function watch(browser: Browser, server: BuiltServer, trial: KeyTrial, isPressed: boolean): Promise<string[]> {
  const page = await browser.newPage({ reducedMotion: 'reduce' });
  const game = await GameDriver.open(page, server, `/play/${trial.id}`);
  await game.start('Enter');
  await game.pass(100);
  const part = page.locator(trial.shownBy).first();
  const look = (): Promise<string> => part.evaluate((element) => element.outerHTML);
  const looks = [await look()];
  if (isPressed) await page.keyboard.down(trial.key);
  while (looks.length <= FRAMES_WATCHED) {
    await game.leap(Math.ceil(stepsToMilliseconds(1)));
    looks.push(await look());
  }
  await page.close();
  return looks;
}
