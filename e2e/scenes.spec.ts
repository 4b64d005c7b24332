import { expect, test } from 'playwright/test';
import { loadScript } from './scenes/load-script.ts';

loadScript('scenes/page.ts', 'scenes');

test('After Hours shows a state that is swapped in, whether it is earlier, later or on another floor', async ({
  page,
}) => {
  const swaps = await page.evaluate('scenes.swapNights([6, 0, 92, 76, 90, 30])');
  expect(swaps.map(({ inScene }) => inScene)).toEqual(swaps.map(({ inState }) => inState));
  expect(new Set(swaps.map(({ inState }) => inState.join())).size).toBe(6);
});

test('the stall shows a state that is swapped in, with its own count of moulds', async ({ page }) => {
  expect(await page.evaluate('scenes.swapStalls()')).toEqual([['second mould', 'third place'], [], ['last mould']]);
});

test('what a scene cannot draw is an error', async ({ page }) => {
  await expect(page.evaluate('scenes.drawStall({ moulds: 9 })')).rejects.toThrow(
    'room for 8 moulds, and this run has 9',
  );
  await expect(page.evaluate('scenes.drawStall({ placesAtCounter: 5 })')).rejects.toThrow('room for 4 customers');
  await expect(page.evaluate('scenes.drawStall({ bagSize: 9 })')).rejects.toThrow('room for 8 breads in the bag');
  await expect(page.evaluate('scenes.drawNightWith("vacuum")')).rejects.toThrow('no view says how it looks');
});
