import { expect } from 'playwright/test';
import { PrintersDriver } from '../scripts/lib/printers-driver.ts';
import { addRival, giveUp, readBoard, remember, standFor, startGame, test, verdict } from './fixtures.ts';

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

test('a board shows the newest version, and an earlier one is a press away, with replays that still play', async ({
  page,
  server,
}) => {
  await standFor(server, await addRival(server, 'Ana', 120, { rules: 1 }), 60);
  const game = await PrintersDriver.open(page, server, '/boards/printers/classic');
  await expect(page.getByRole('link', { name: 'Version 2' })).toHaveAttribute('aria-current', 'page');
  await expect(page.getByRole('link', { name: '0:01.00 Watch' })).toBeVisible();

  await page.getByRole('link', { name: 'Version 1' }).click();
  await expect(page.getByText('These scores were set under earlier rules.')).toBeVisible();
  await page.getByRole('link', { name: 'Week' }).click();
  await expect(page).toHaveURL(/classic\?rules=1&period=week$/);
  await page.getByRole('link', { name: '0:02.00 Watch' }).click();
  await page.getByRole('slider').waitFor();
  await game.pass(2500);
  await expect(page.getByRole('timer')).toHaveText('0:02.00');

  await page.getByRole('link', { name: 'Ana' }).click();
  await expect(page.getByRole('link', { name: /Classic · Version 1/ }).first()).toContainText('0:02.00');
});

test('a returning player is told once what changed, and their old best stays a press away', async ({
  page,
  server,
}) => {
  const news = page.getByRole('dialog', { name: 'The rules have changed' });
  const game = await PrintersDriver.open(page, server, '/');
  await page.locator('main.title').waitFor();
  await page.waitForLoadState('networkidle');
  await expect(news).toHaveCount(0);

  await remember(page, server, { bests: { 'printers/classic/1': 6000 } });
  await page.goto(`${server.url}/play/printers`);
  await expect(news).toContainText('waves');
  await expect(news.getByRole('link', { name: 'Classic · Version 1: 1:40.00' })).toHaveAttribute('href', /rules=1/);
  // Neither a key that scrolls it nor the one that closes it starts the game behind it.
  await page.keyboard.press('ArrowDown');
  await game.pass(100);
  await expect(news).toBeVisible();
  await page.keyboard.press('Enter');
  await game.pass(100);
  await expect(news).toHaveCount(0);
  expect(await game.phase()).toBe('ready');

  await page.goto(server.url);
  await page.locator('main.title').waitFor();
  await page.waitForLoadState('networkidle');
  await expect(news).toHaveCount(0);
  await page.getByRole('button', { name: /^Printer Panic/ }).click();
  await game.passUntil('playing');
  await expect(page.locator('.best-tag')).toContainText('None yet');
  await game.passUntilStep(10);
  await giveUp(page, game);
  await page.getByRole('link', { name: 'Your best in version 1: 1:40.00' }).click();
  await expect(page.getByRole('link', { name: 'Version 1' })).toHaveAttribute('aria-current', 'page');
});

test('Play on Classic’s daily board starts Classic’s daily', async ({ page, server }) => {
  await PrintersDriver.open(page, server, '/boards/printers/classic?period=daily');
  const [request] = await Promise.all([
    page.waitForRequest('**/api/tickets'),
    page.getByRole('button', { name: 'Play' }).click(),
  ]);
  expect(request.postDataJSON()).toMatchObject({ variant: 'classic', daily: true });
});
