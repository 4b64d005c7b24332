import { GAMES } from '@out-of-order/games';
import { type Browser, chromium } from 'playwright';
import { BuiltServer } from '../scripts/lib/built-server.ts';
import { GameDriver } from '../scripts/lib/game-driver.ts';
import { chromiumOptions, OFFICE_HOST, OFFICE_HOST_ARGS, provideChromium } from '../scripts/lib/programs.js';
import { measureLeaks } from './leaks.ts';
import type { Check } from './report.ts';
import { measureKeys, measureStart } from './responsiveness.ts';
import { measureSmoothness } from './smoothness.ts';
import type { Tour } from './tours.ts';
import { TOURS } from './tours.ts';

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
  const { args = [], ...options } = chromiumOptions();
  const browser = await chromium.launch({ ...options, args: [...args, ...OFFICE_HOST_ARGS] });
  try {
    const checks: Check[] = [];
    for (const tour of TOURS) checks.push(await measureDrawCalls(browser, server, tour));
    for (const { id } of GAMES) checks.push(...(await measureDownload(browser, server, id)));
    checks.push(await measureFirstLevel(browser, server));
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

/** Everything from a cold visit until a game's first step, headers included. From the title screen it presses Play. */
async function download(
  browser: Browser,
  server: BuiltServer,
  path: string,
  locale = 'en',
): Promise<{ kilobytes: number; gamesFetched: Set<string> }> {
  const page = await browser.newPage({ locale });
  const devtools = await page.context().newCDPSession(page);
  let bytes = 0;
  devtools.on('Network.loadingFinished', ({ encodedDataLength }) => {
    bytes += encodedDataLength;
  });
  const gamesFetched = new Set<string>();
  page.on('request', (request) => {
    for (const game of GAMES) if (request.url().includes(`/assets/${game.id}-`)) gamesFetched.add(game.id);
  });
  await devtools.send('Network.enable');
  const game = await GameDriver.open(page, server, path);
  if (path === '/') await page.locator('.title-career .primary').press('Enter');
  await game.start('Enter');
  await page.close();
  return { kilobytes: bytes / 1000, gamesFetched };
}

async function measureFirstLevel(browser: Browser, server: BuiltServer): Promise<Check> {
  const { kilobytes } = await download(browser, server, '/');
  return {
    goal: `at most ${MOST_KILOBYTES} kB cross the wire from the title screen to Career's first step`,
    measured: `${kilobytes.toFixed(0)} kB`,
    met: kilobytes <= MOST_KILOBYTES,
  };
}

async function measureDownload(browser: Browser, server: BuiltServer, id: string): Promise<Check[]> {
  const path = `/play/${id}`;
  const { kilobytes, gamesFetched } = await download(browser, server, path);
  // A translation comes on top of the English words.
  let translated = 0;
  for (const locale of ['ko', 'pt'])
    translated = Math.max(translated, (await download(browser, server, path, locale)).kilobytes);
  const { url } = server;
  server.url = url.replace('127.0.0.1', OFFICE_HOST);
  const plain = await download(browser, server, path);
  server.url = url;
  return [
    {
      goal: `${id}: at most ${MOST_KILOBYTES} kB cross the wire before the first step`,
      measured: `${kilobytes.toFixed(0)} kB (${translated.toFixed(0)} translated, ${plain.kilobytes.toFixed(0)} on plain HTTP)`,
      met: Math.max(kilobytes, translated) <= MOST_KILOBYTES,
    },
    {
      goal: `${id}: no other game's code is fetched`,
      measured: [...gamesFetched].join(),
      met: [...gamesFetched].join() === id,
    },
  ];
}
