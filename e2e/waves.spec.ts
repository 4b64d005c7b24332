import { expect } from 'playwright/test';
import { PrintersDriver } from '../scripts/lib/printers-driver.ts';
import { test } from './fixtures.ts';

test('a wave is counted down, and a screen reader is told of each part of it once', async ({ page, server }) => {
  const game = await PrintersDriver.open(page, server);
  await game.start();
  const narration = page.locator('.wave [aria-live]');
  const told = new Set();
  const counted = new Set();
  while (told.size < 4 && (await game.phase()) === 'playing') {
    await game.leap(250);
    told.add(await narration.textContent());
    if (told.size === 2) counted.add(await page.locator('.wave b').textContent());
  }
  expect([...told]).toEqual(['Next: wave 1', 'Wave 1 coming', 'Wave 1!', 'Lull: catch up']);
  expect([...counted]).toEqual(['3', '2', '1']);
});
