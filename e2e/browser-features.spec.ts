import { expect } from 'playwright/test';
import { GameDriver } from '../scripts/lib/game-driver.ts';
import { PrintersDriver } from '../scripts/lib/printers-driver.ts';
import { giveUp, test, verdict } from './fixtures.ts';

/** How many pixels of an element differ clearly from its middle row's last, as a share of them all. */
async function shareThatStandsOut(page, locator) {
  const { x, y, width, height } = await locator.boundingBox();
  const picture = await page.screenshot({ clip: { x: x + 4, y: y + 4, width: width - 8, height: height - 8 } });
  return page.evaluate(
    async (bytes) => {
      const bitmap = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
      context.drawImage(bitmap, 0, 0);
      const { data } = context.getImageData(0, 0, bitmap.width, bitmap.height);
      const last = context.getImageData(bitmap.width - 1, bitmap.height >> 1, 1, 1).data;
      const differs = (at) => [0, 1, 2].some((channel) => Math.abs(data[at + channel] - last[channel]) > 60);
      return data.filter((_, at) => at % 4 === 0 && differs(at)).length / (data.length / 4);
    },
    [...picture],
  );
}

test('with forced colours, a patience bar, an icon and the chosen tab can be seen', async ({ page, server }) => {
  await page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' });
  const game = await GameDriver.open(page, server, '/play/bungeoppang');
  await game.start('Enter');
  for (let frame = 0; frame < 30; frame++) await game.leap(200);
  const bar = page.locator('.customer .bar').first();
  const filled = Number(await bar.evaluate((element) => element.style.getPropertyValue('--filled')));
  expect(filled).toBeLessThan(0.9);
  expect(await shareThatStandsOut(page, bar)).toBeCloseTo(filled, 0.5);
  expect(await shareThatStandsOut(page, page.locator('[aria-label="Pause"] .icon'))).toBeGreaterThan(0.1);

  await page.goto(`${server.url}/boards/printers/classic`);
  const colourOf = (name) =>
    page.getByRole('button', { name, exact: true }).evaluate((tab) => getComputedStyle(tab).backgroundColor);
  expect(await colourOf('Classic')).not.toBe(await colourOf('Overtime'));
});

/** Runs in the page. Swaps text for <font> elements as Chrome's translator does, with capitals for a language. */
function translate() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts) {
    const parent = text.parentElement;
    if (!text.data.trim() || !parent.translate || parent.closest('font')) continue;
    const font = document.createElement('font');
    font.appendChild(document.createElement('font')).append(text.data.toUpperCase());
    parent.insertBefore(font, text);
    text.remove();
  }
}

test('on a page that the browser translates, the clock runs, words change and the verdict comes', async ({
  page,
  server,
}) => {
  const submission = new Promise((resolve) => page.route('**/api/runs', resolve));
  const game = await PrintersDriver.open(page, server);
  await game.start();
  await page.evaluate(translate);
  await expect(page.locator('.queue-trend')).toHaveText('ALL CLEAR');
  await game.passUntilStep(130);
  await expect(page.getByRole('timer')).toHaveText(/^0:02/);
  while ((await page.locator('.queue[data-trend="filling"]').count()) === 0) await game.leap(200);
  await expect(page.locator('.queue-trend')).toHaveText('Filling');

  await giveUp(page, game);
  await page.evaluate(translate);
  await expect(verdict(page)).toContainText('CHECKING');
  await (await submission).continue();
  await expect(verdict(page).locator('b')).toHaveText('Verified · Rank 1');

  // Words that go away take their translation with them.
  await page.getByLabel('Your name').fill('x');
  await page.keyboard.press('Enter');
  await expect(page.locator('#name-answer')).not.toBeEmpty();
  await page.evaluate(translate);
  await page.getByLabel('Your name').fill('Xavier');
  await expect(page.locator('#name-answer')).toBeEmpty();
});

test.describe(() => {
  test.use({ quality: 'medium' });

  test('the picture follows the density of the screen that the window is on', async ({ page, server }) => {
    const game = await GameDriver.open(page, server, '/play/printers');
    await game.phase();
    const devtools = await page.context().newCDPSession(page);
    for (const density of [2, 1.5, 1]) {
      const screen = { ...page.viewportSize(), deviceScaleFactor: density, mobile: false };
      await devtools.send('Emulation.setDeviceMetricsOverride', screen);
      await expect.poll(() => page.evaluate('devicePixelRatio')).toBe(density);
      await game.pass(50);
      await expect(page.locator('#stage canvas')).toHaveAttribute('width', String(screen.width * density));
    }
  });
});
