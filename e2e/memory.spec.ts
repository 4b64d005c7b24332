import { RIGHT, UP } from '@out-of-order/games/roguelike';
import { expect } from 'playwright/test';
import { RoguelikeDriver } from '../scripts/lib/roguelike-driver.ts';
import { addRival, button, giveUp, readBoard, test, verdict } from './fixtures.ts';

test('leaving the results keeps a typed name, or says why not, and Back returns to them', async ({
  page,
  game,
  server,
}) => {
  await addRival(server, 'Ben', 10);
  await game.passUntilStep(30);
  await giveUp(page, game);
  await page.getByLabel('Your name').fill('ليلى');
  await page.getByRole('link', { name: 'Watch this run' }).click();
  await expect(page.getByText('You are now')).toBeVisible();
  expect((await readBoard(server)).entries[0].player.name).toBe('ليلى');

  await expect(page.getByRole('slider')).toBeVisible();
  await page.goBack();
  await expect(verdict(page)).toContainText('Verified · Rank 1');
  await expect(page.getByText('Your best is')).toHaveCount(0);
  await page.getByRole('link', { name: 'Watch this run' }).click();
  await expect(async () => {
    await game.pass(100);
    expect(await page.title()).toBe('\u2068ليلى\u2069: 0:00.50 · Out of Order');
  }).toPass();

  await page.goBack();
  await page.getByLabel('Your name').fill('ben');
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(page.getByText('Your name was not changed. Someone already has')).toBeVisible();
});

test('After Hours keeps its size, explains live=true, and says that a race is not saved', async ({ page, server }) => {
  const game = await RoguelikeDriver.open(page, server, '/play/roguelike');
  const rows = page.getByLabel('Rows', { exact: true });
  await rows.fill('12');
  await button(page, 'Overtime').click();
  await button(page, 'Classic').click();
  await expect(rows).toHaveValue('12');
  await game.choose('New game');
  await game.move([UP, RIGHT]);
  await giveUp(page, game);
  await expect(verdict(page)).toContainText('Verified');

  await page.goto(`${server.url}/boards/printers/classic`);
  await page.getByRole('link', { name: 'After Hours' }).click();
  await expect(rows).toHaveValue('12');
  await rows.fill('9');
  for (const name of ['Daily', 'All time', 'Printer Panic', 'After Hours'])
    await page.getByRole('link', { name, exact: true }).click();
  await expect(rows).toHaveValue('9');
  await page.goto(`${server.url}/boards/roguelike/classic-12x8?live=true`);
  await expect(page.getByText('so there is no live board')).toBeVisible();
  await page.getByRole('link', { name: 'Watch' }).click();
  await button(page, 'Race this run').click();
  await expect(page.getByText('A race is not saved')).toBeVisible();
  await page.locator('main.play[data-phase="playing"]').waitFor();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Leave the race')).toBeVisible();
});
