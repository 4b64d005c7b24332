import { GAMES } from '@out-of-order/games';
import { type Browser, chromium } from 'playwright';
import { BuiltServer } from '../scripts/lib/built-server.ts';
import { chromiumOptions, OFFICE_HOST_ARGS, provideChromium } from '../scripts/lib/programs.js';
import { measureDownloads } from './downloads.ts';
import { measureLeaks } from './leaks.ts';
import type { Check } from './report.ts';
import { measureKeys, measureStart } from './responsiveness.ts';
import { measureSmoothness } from './smoothness.ts';
import type { Tour } from './tours.ts';
import { TOURS } from './tours.ts';

const MOST_DRAW_CALLS = 60;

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
  const { args = [], ...options } = chromiumOptions();
  const browser = await chromium.launch({ ...options, args: [...args, ...OFFICE_HOST_ARGS] });
  try {
    const checks: Check[] = [];
    for (const tour of TOURS) checks.push(await measureDrawCalls(browser, server, tour));
    checks.push(...(await measureDownloads(browser, server)));
    for (const { id } of GAMES) checks.push(await measureStart(browser, server, id));
    checks.push(...(await measureKeys(browser, server)));
    for (const { id } of GAMES) checks.push(...(await measureSmoothness(browser, server, id)));
    return [...checks, ...(await measureLeaks(browser, server))];
  } finally {
    await browser.close();
    await server.destroy();
  }
}

/** The busiest frame of a tour, at the highest quality. */
async function measureDrawCalls(browser: Browser, server: BuiltServer, { name, play }: Tour): Promise<Check> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(`localStorage.setItem('out-of-order.quality', '"high"')`);
  await play(page, server, () => page.evaluate(COUNT_DRAW_CALLS));
  await page.locator('#stage[data-quality="high"]').waitFor();
  const calls = Number(await page.evaluate('window.mostDrawCalls'));
  await page.close();
  return {
    goal: `${name}: a frame takes at most ${MOST_DRAW_CALLS} draw calls, shadows included`,
    measured: `${calls}`,
    met: calls > 0 && calls <= MOST_DRAW_CALLS,
  };
}
