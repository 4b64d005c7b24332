import { GAMES } from '@out-of-order/games';
import type { Browser } from 'playwright';
import type { BuiltServer } from '../scripts/lib/built-server.ts';
import { GameDriver } from '../scripts/lib/game-driver.ts';
import type { Check } from './report.ts';

const ROUNDS = 20;
const WARM_UP_ROUNDS = 6;
/** Compiled code grows a little as it gets hot. */
export const MOST_HEAP_GROWTH = 1.1;

/** three announces each renderer to its developer tools. */
export const CATCH_RENDERER = `
  window.__THREE_DEVTOOLS__ = new EventTarget();
  __THREE_DEVTOOLS__.addEventListener('observe', ({ detail }) => { if (detail.info) window.renderer = detail; });`;

/** Each round opens the next game from the title screen, plays, restarts, and goes home. */
export async function measureLeaks(browser: Browser, server: BuiltServer): Promise<Check[]> {
  const page = await browser.newPage({
    viewport: { width: 640, height: 360 },
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  });
  await page.addInitScript(`localStorage.setItem('out-of-order.quality', '"lowest"'); ${CATCH_RENDERER}`);
  const game = await GameDriver.open(page, server, '/');
  const devtools = await page.context().newCDPSession(page);

  async function playRound(round: number): Promise<void> {
    // The tower is drawn between the games, so each is shown afresh.
    await page
      .locator('.daily-card button')
      .nth(round % GAMES.length)
      .click();
    for (const next of ['Play again', 'Home']) {
      await page.locator('main.play[data-ranked]').waitFor();
      await game.leapUntil('playing');
      for (const key of ['ArrowRight', 'ArrowUp', 'ArrowDown']) await page.keyboard.press(key);
      await game.leap(200);
      for (const key of ['Escape', 'KeyG']) await page.keyboard.press(key);
      await game.leapUntil('results');
      await page.getByRole(next === 'Home' ? 'link' : 'button', { name: next }).click();
    }
    await page.locator('main.title').waitFor();
    await game.leap(100);
  }

  async function sample(): Promise<{ heap: number; geometries: number; textures: number }> {
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await devtools.send('Runtime.getHeapUsage');
    return {
      heap: usedSize / 1e6,
      ...(await page.evaluate<{ geometries: number; textures: number }>('renderer.info.memory')),
    };
  }

  for (let round = 0; round < WARM_UP_ROUNDS; round++) await playRound(round);
  const before = await sample();
  for (let round = 0; round < ROUNDS; round++) await playRound(round);
  const after = await sample();
  await page.close();
  return [
    {
      goal: `${ROUNDS} restarts and game switches leave the heap flat`,
      measured: `${before.heap.toFixed(1)} MB, then ${after.heap.toFixed(1)}`,
      met: after.heap <= before.heap * MOST_HEAP_GROWTH,
    },
    ...(['geometries', 'textures'] as const).map((kind) => ({
      goal: `and three's count of ${kind}`,
      measured: `${before[kind]}, then ${after[kind]}`,
      met: after[kind] <= before[kind],
    })),
  ];
}
