import { expect } from 'playwright/test';
import { PrintersDriver } from '../scripts/lib/printers-driver.ts';
import { addRival, giveUp, pretendNewestVersion, readBoard, startGame, test, verdict } from './fixtures.ts';

test('a run asks for the newest version, and is unranked if the server’s is one that the page lacks', async ({
  page,
  server,
}) => {
  const asked = [];
  await page.route('**/api/tickets', async (route) => {
    asked.push(route.request().postDataJSON().rules);
    const response = await route.fetch();
    await route.fulfill({ response, json: { ...(await response.json()), rules: 99 } });
  });
  const game = await startGame(page, server);
  await game.passUntilStep(10);
  await giveUp(page, game);
  await expect(verdict(page)).toContainText('The game has been updated');
  expect([asked, (await readBoard(server)).total]).toEqual([['current'], 0]);
});

test('a board shows the newest version, and an earlier one with its own medals is one press away', async ({
  page,
  server,
}) => {
  await addRival(server, 'Ana', 30);
  // The second has no medals.
  await pretendNewestVersion(page, '2');
  const asked = new Set();
  page.on('request', (request) => {
    if (request.url().includes('/api/boards/')) asked.add(new URL(request.url()).searchParams.get('rules'));
  });

  await PrintersDriver.open(page, server, '/boards/printers/overtime');
  await expect(page.getByText('Nobody has set a score yet')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Version 2' })).toHaveAttribute('aria-current', 'page');
  await expect(page.locator('.medal-marks')).toHaveCount(0);
  expect([...asked]).toEqual(['current']);

  await page.getByRole('link', { name: 'Version 1' }).click();
  await expect(page.locator('.medal-marks')).toBeVisible();
  expect([...asked]).toEqual(['current', '1']);
  await page.getByRole('link', { name: 'Week' }).click();
  await expect(page).toHaveURL(/overtime\?rules=1&period=week$/);

  await page.getByRole('button', { name: 'Classic' }).click();
  await page.getByRole('link', { name: 'Ana' }).click();
  await expect(page.getByRole('link', { name: /Classic · Version 1/ }).first()).toBeVisible();
});

test('Play on Classic’s daily board starts Classic’s daily', async ({ page, server }) => {
  await PrintersDriver.open(page, server, '/boards/printers/classic?period=daily');
  const [request] = await Promise.all([
    page.waitForRequest('**/api/tickets'),
    page.getByRole('button', { name: 'Play' }).click(),
  ]);
  expect(request.postDataJSON()).toMatchObject({ variant: 'classic', daily: true });
});
