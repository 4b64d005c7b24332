import { RIGHT, UP } from '@out-of-order/games/roguelike';
import { DAY_MS } from '@out-of-order/protocol';
import { expect } from 'playwright/test';
import { PrintersDriver } from '../scripts/lib/printers-driver.ts';
import { RoguelikeDriver } from '../scripts/lib/roguelike-driver.ts';
import { addRival, button, giveUp, standFor, test, verdict } from './fixtures.ts';

const passUntil = (server, instant) => server.pass(Date.parse(instant) - server.now().getTime());

async function leaveHalfPlayed(page, server, path) {
  const game = await RoguelikeDriver.open(page, server, path);
  await game.choose('New game');
  await game.move([UP, RIGHT]);
  return game;
}

test("a half-played daily is named by its own day, is unranked once that has closed, and gives way to today's", async ({
  page,
  server,
}) => {
  const game = await leaveHalfPlayed(page, server, '/play/roguelike?daily=true');
  passUntil(server, '2030-01-10T00:30Z');
  await page.reload();
  await expect(page.getByRole('status')).toContainText('Jan 9, 2030. It counts for that day until 01:00 UTC');
  await expect(page.getByRole('link', { name: 'High scores' })).toHaveAttribute('href', /overtime\?period=daily$/);

  server.pass(2 * DAY_MS);
  await page.reload();
  await expect(page.getByRole('status')).toContainText('Jan 9, 2030, which has closed');
  await game.choose('Continue');
  await expect(page.locator('.best-tag')).toHaveText('Unranked');
  await page.keyboard.press('Escape');
  await button(page, 'Save and go to the menu').click();
  await button(page, 'Play today’s').click();
  await expect(page.getByText('It is on no leaderboard')).toBeVisible();
  await game.choose('Start a new game');
  await expect(page.locator('main.play')).toHaveAttribute('data-ranked', 'true');
});

test('on a device whose date is 45 days ahead, a save stays ranked, with or without the server', async ({
  page,
  server,
}) => {
  const game = await RoguelikeDriver.open(page, server, '/play/roguelike');
  await page.clock.setSystemTime(server.now().getTime() + 45 * DAY_MS);
  await game.choose('New game');
  await game.move([UP, RIGHT]);
  await page.route('**/api/**', (route) => route.abort());
  await page.reload();
  await game.choose('Continue');
  await expect(page.locator('main.play')).toHaveAttribute('data-ranked', 'true');
  await page.unrouteAll();
  await giveUp(page, game);
  await expect(verdict(page)).toContainText('Verified');
});

test('offline, a daily says that it is an ordinary game', async ({ page, server }) => {
  await page.route('**/api/**', (route) => route.abort());
  const game = await RoguelikeDriver.open(page, server, '/play/roguelike?daily=true');
  await game.choose('New game');
  await expect(page.getByText('this is an ordinary game')).toBeVisible();
  await game.move([UP, RIGHT]);
  await page.reload();
  await expect(page.getByRole('status')).toContainText('not today’s challenge');
});

test("just after midnight, the results lead to the run's own day, whose other runs cannot be watched for an hour", async ({
  page,
  server,
}) => {
  passUntil(server, '2030-01-09T23:58Z');
  const ben = await addRival(server, 'Ben', 10);
  await standFor(server, ben, 60, { daily: true });
  const game = await PrintersDriver.open(page, server, '/play/printers?daily=true&variant=classic');
  await game.start();
  await game.passUntilStep(30);
  passUntil(server, '2030-01-10T00:02Z');
  await giveUp(page, game);
  await expect(verdict(page)).toContainText('Rank 2');
  await page.getByRole('link', { name: 'Leaderboard' }).click();
  await expect(page.getByText('Jan 9, 2030')).toBeVisible();

  const withheld = page.getByRole('img', { name: 'once the day is over' });
  await expect(withheld).toHaveCount(1);
  await page.getByRole('link', { name: 'Ben' }).click();
  await expect(page.getByRole('heading', { name: 'Ben' })).toBeVisible();
  await expect(withheld).toHaveCount(1);
  server.pass(60 * 60_000);
  await page.reload();
  await expect(page.getByRole('link', { name: /Daily · Jan 9/ })).toBeVisible();
});

test('a save that is over 30 days old ends unranked, in plain words', async ({ page, server }) => {
  const game = await leaveHalfPlayed(page, server, '/play/roguelike');
  server.pass(31 * DAY_MS);
  await page.reload();
  await expect(page.getByRole('status')).toContainText('over 30 days ago');
  await game.choose('Continue');
  await giveUp(page, game);
  await expect(verdict(page)).toHaveText('UnrankedThis game began over 30 days ago, so it is on no leaderboard.');
});
