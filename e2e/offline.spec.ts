import { expect } from 'playwright/test';
import { PrintersDriver } from '../scripts/lib/printers-driver.ts';
import { chromiumOptions } from '../scripts/lib/programs.js';
import { giveUp, test, upgradedClient, verdict } from './fixtures.ts';

// The headless shell installs no apps, and so would find no fault with ours.
test.use({ serviceWorkers: 'allow', launchOptions: chromiumOptions() });

async function playOnce(page, server) {
  const game = await PrintersDriver.open(page, server);
  await game.phase();
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  await game.start();
  await game.passUntilStep(20);
  // It is ready before the run ends, so a reload straight after it needs no network.
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');
  await giveUp(page, game);
  return game;
}

test('it can be installed, and after one run the other games and Career play unranked with no server', async ({
  page,
  server,
}) => {
  const game = await playOnce(page, server);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  await devtools.send('Network.clearBrowserCache');
  await server.stop();
  await page.evaluate(() => localStorage.setItem('out-of-order.stars', '{"career-studio-crunch":1}'));
  for (const path of ['/play/bungeoppang', '/play/printers?variant=career-archives-morning']) {
    await page.goto(server.url + path);
    await game.start('Enter');
    await game.pass(200);
    await giveUp(page, game);
    await expect(verdict(page)).toContainText('Unranked');
  }
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(page.getByRole('tabpanel')).toContainText('From memory');
});

test('an update waits: an open tab still loads its own games, and a reload brings the new client', async ({
  page,
  server,
}) => {
  await playOnce(page, server);
  await server.stop();
  await server.start(upgradedClient());
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe('installed');

  await page.getByRole('link', { name: 'Home' }).click();
  await page.getByRole('button', { name: /^After Hours/ }).click();
  await expect(page.getByRole('button', { name: 'New game' })).toBeVisible();
  await page.reload();
  await expect(page.locator('script[type="module"]')).toHaveAttribute('src', /new-index/);
});
