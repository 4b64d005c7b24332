import { everyStep, playWithBot, seconds } from '@out-of-order/engine';
import { GAME_MODULES } from '@out-of-order/games';
import { DASH, RIGHT } from '@out-of-order/games/printers';
import { expect } from 'playwright/test';
import { PrintersDriver } from '../scripts/lib/printers-driver.ts';
import { RoguelikeDriver } from '../scripts/lib/roguelike-driver.ts';
import { StallDriver } from '../scripts/lib/stall-driver.ts';
import { getJson, giveUp, SEED, test, verdict } from './fixtures.ts';

function expertsInputs(id) {
  const module = GAME_MODULES.find(({ game }) => game.id === id);
  return playWithBot(module, 'expert', { variant: 'overtime', seed: SEED }).replay.inputs;
}

async function rankedInputs(page, game, server, id) {
  await giveUp(page, game);
  await expect(verdict(page)).toContainText('Verified · Rank 1');
  const { entries } = await getJson(server, `/boards/${id}/overtime`);
  return (await getJson(server, `/runs/${entries[0].run}/replay`)).inputs.map(([input]) => input);
}

test('Overtime is chosen on the title screen; the dash is introduced once, works, and is ranked on its own board', async ({
  page,
  server,
}) => {
  const game = await PrintersDriver.open(page, server, '/');
  await page.getByRole('button', { name: 'Overtime' }).click();
  await page.getByRole('button', { name: /^Play/ }).click();
  await page.locator('main.play[data-ranked]').waitFor();
  await game.play([[RIGHT, 10]]);
  await expect(page.locator('.feature-card')).toContainText('Dash');
  await page.keyboard.press('Space');
  await game.passUntilStep(400);
  await expect(page.locator('.feature-card')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('list', { name: 'Overtime' }).getByRole('listitem')).toHaveCount(8);
  expect(await rankedInputs(page, game, server, 'printers')).toContain(DASH);
  expect((await getJson(server, '/boards/printers/classic')).total).toBe(0);
});

test('in the lift, a perk is offered, outlasts a reload unanswered, and is taken by key', async ({ page, server }) => {
  const game = await RoguelikeDriver.open(page, server, '/play/roguelike?variant=overtime');
  const inputs = everyStep(expertsInputs('roguelike'));
  await game.choose('New game');
  await game.move(
    inputs.slice(
      0,
      inputs.findIndex((input) => input >= 16),
    ),
  );
  await page.reload();
  await game.choose('Continue');
  const name = await page.locator('.choice-panel .feature b').nth(1).textContent();
  await game.pass(700);
  await page.keyboard.press('Digit2');
  await game.pass(20);
  await expect(page.getByRole('list', { name: 'Perks' })).toHaveText(name);
  expect((await rankedInputs(page, game, server, 'roguelike')).slice(-2)).toEqual([17, 255]);
});

test('Monday at the stall ends in the shop, and Tuesday begins with the upgrade', async ({ page, server }) => {
  const game = await StallDriver.open(page, server, '/play/bungeoppang?variant=overtime');
  await game.start('Enter');
  await game.play(expertsInputs('bungeoppang'), 0, seconds(15), 'type');
  await game.passUntilStep(seconds(46));
  await page.getByRole('region', { name: 'The shop is open' }).getByRole('button').first().click();
  await game.passUntilStep(seconds(47));
  await expect(page.locator('.takings')).toContainText('Tuesday');
  expect(await rankedInputs(page, game, server, 'bungeoppang')).toContain(50);
});
