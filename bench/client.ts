import { type Browser, chromium } from 'playwright';
import { BuiltServer } from '../scripts/lib/built-server.ts';
import { PrintersDriver } from '../scripts/lib/printers-driver.ts';
import { chromiumOptions, provideChromium } from '../scripts/lib/programs.js';
import type { Check } from './report.ts';

const MOST_DRAW_CALLS = 60;
const MOST_KILOBYTES = 300;

/** Runs in the page, and counts every call that reaches WebGL, so shadow passes are included. */
const COUNT_DRAW_CALLS = `
  window.mostDrawCalls = 0;
  let frame, calls;
  for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
    const real = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...args) {
      calls = frame === performance.now() ? calls + 1 : 1;
      frame = performance.now();
      window.mostDrawCalls = Math.max(window.mostDrawCalls, calls);
      real.apply(this, args);
    };
  }`;

export async function measureClient(): Promise<Check[]> {
  await provideChromium();
  const server = await new BuiltServer(1).start();
  const browser = await chromium.launch(chromiumOptions());
  try {
    return [await measureDrawCalls(browser, server), await measureDownload(browser, server)];
  } finally {
    await browser.close();
    await server.destroy();
  }
}

/** The busiest frame of the title screen, with every intern in, and of a whole run through to its confetti. */
async function measureDrawCalls(browser: Browser, server: BuiltServer): Promise<Check> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(`localStorage.setItem('out-of-order.quality', '"high"')`);
  const game = await PrintersDriver.open(page, server, '/');
  await page.evaluate(COUNT_DRAW_CALLS);
  while ((await page.evaluate('window.mostDrawCalls')) === 0) await game.pass(100);
  await game.pass(10_000);
  await game.start('Enter');
  await game.leapUntil('results');
  await game.pass(1000);
  await page.locator('#stage[data-quality="high"]').waitFor();
  const calls = Number(await page.evaluate('window.mostDrawCalls'));
  await page.close();
  return {
    goal: `a frame takes at most ${MOST_DRAW_CALLS} draw calls, shadows included`,
    measured: `${calls}`,
    met: calls <= MOST_DRAW_CALLS,
  };
}

/** Everything from a cold visit to the title screen until the first step, headers included. */
async function measureDownload(browser: Browser, server: BuiltServer): Promise<Check> {
  const page = await browser.newPage();
  const devtools = await page.context().newCDPSession(page);
  let bytes = 0;
  devtools.on('Network.loadingFinished', ({ encodedDataLength }) => {
    bytes += encodedDataLength;
  });
  await devtools.send('Network.enable');
  const game = await PrintersDriver.open(page, server, '/');
  await page.getByRole('button', { name: 'Play' }).waitFor();
  await game.start('Enter');
  await page.close();
  const kilobytes = bytes / 1000;
  return {
    goal: `at most ${MOST_KILOBYTES} kB cross the wire before the first game`,
    measured: `${kilobytes.toFixed(0)} kB`,
    met: kilobytes <= MOST_KILOBYTES,
  };
}
