import { everyStep, playWithBot, seconds } from '@out-of-order/engine';
import { GAME_MODULES } from '@out-of-order/games';
import { DASH, RIGHT } from '@out-of-order/games/printers';
import { CHOOSE } from '@out-of-order/games/roguelike';
import { expect } from 'playwright/test';
import { PrintersDriver } from '../scripts/lib/printers-driver.ts';
import { RoguelikeDriver } from '../scripts/lib/roguelike-driver.ts';
import { StallDriver } from '../scripts/lib/stall-driver.ts';
import { getJson, giveUp, readBoard, recall, remember, SEED, test, verdict } from './fixtures.ts';

function expertsInputs(id) {
  const module = GAME_MODULES.find(({ game }) => game.id === id);
  return playWithBot(module, 'expert', { variant: 'overtime', rules: 'current', seed: SEED }).replay.inputs;
}

const NIGHT = everyStep(expertsInputs('roguelike'));
const MOVES_TO_FIRST_OFFER = NIGHT.slice(
  0,
  NIGHT.findIndex((input) => input >= CHOOSE),
);

async function rankedInputs(page, game, server, id) {
  await giveUp(page, game);
  await expect(verdict(page)).toContainText('Verified · Rank 1');
  const { entries } = await readBoard(server, `${id}/overtime`);
  return (await getJson(server, `/runs/${entries[0].run}/replay`)).inputs.map(([input]) => input);
}

test('Overtime is chosen on the title screen; the dash is introduced once, works, and is ranked on its own board', async ({
  page,
  server,
}) => {
  await remember(page, server, { lessons: ['printers'] });
  const game = await PrintersDriver.open(page, server, '/');
  await page.getByRole('button', { name: 'Overtime' }).click();
  await page.getByRole('button', { name: /^Printer Panic/ }).click();
  await page.locator('main.play[data-ranked]').waitFor();
  await game.play([[RIGHT, 10]]);
  await expect(page.locator('.feature-card')).toContainText('Dash');
  await page.keyboard.press('Space');
  await game.passUntilStep(400);
  await expect(page.locator('.feature-card')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('list', { name: 'Overtime' }).getByRole('listitem')).toHaveCount(9);
  expect(await rankedInputs(page, game, server, 'printers')).toContain(DASH);
  expect((await readBoard(server)).total).toBe(0);
});

test("cards wait unread for a newcomer's first ten seconds, and then take turns with the coach's words", async ({
  page,
  server,
}) => {
  const game = await PrintersDriver.open(page, server, '/play/printers?variant=overtime');
  await game.start('Enter');
  await game.passUntilStep(10);
  await expect(page.locator('.coach')).toBeVisible();
  await expect(page.locator('.feature-card')).toHaveCount(0);
  await game.passUntilStep(400);
  expect(await recall(page, 'lessons')).toBeNull();

  await game.passUntilStep(seconds(11));
  await expect(page.locator('.feature-card')).toBeVisible();
  await expect(page.locator('.coach')).toBeHidden();
  // They have not moved yet, so the keys stay over their head.
  await expect(page.locator('.coach-sign .arrow-keys')).toBeVisible();
});

test('in the lift, a perk is offered, outlasts a reload unanswered, and is taken by key', async ({ page, server }) => {
  const game = await RoguelikeDriver.open(page, server, '/play/roguelike?variant=overtime');
  await game.choose('New game');
  await game.move(MOVES_TO_FIRST_OFFER);
  await page.reload();
  await game.choose('Continue');
  const name = await page.locator('.choice-panel .feature b').nth(1).textContent();
  await game.pass(700);
  await page.keyboard.press('Digit2');
  await game.pass(20);
  await expect(page.getByRole('list', { name: 'Perks' })).toHaveText(name);
  expect((await rankedInputs(page, game, server, 'roguelike')).slice(-2)).toEqual([17, 255]);
});

test('Monday at the stall ends in the shop, which serves a player who keeps tapping, and Tuesday begins with the upgrade', async ({
  page,
  server,
}) => {
  const game = await StallDriver.open(page, server, '/play/bungeoppang?variant=overtime');
  await game.start('Enter');
  await game.play(expertsInputs('bungeoppang'), 0, seconds(15), 'type');
  await game.passUntilStep(seconds(45) + 1);
  await expect(page.getByRole('region', { name: 'The shop is open' })).toBeVisible();
  expect(await tapUntilTaken(page, game)).toBe(4);
  await game.passUntilStep(seconds(47));
  await expect(page.locator('.takings')).toContainText('Tuesday');
  expect(await rankedInputs(page, game, server, 'bungeoppang')).toContain(50);
});

/** Taps a panel's first choice five times a second, and gives the number of taps that it took. */
async function tapUntilTaken(page, game) {
  const choice = page.locator('.choice-panel button').first();
  let taps = 0;
  for (; taps < 10 && (await choice.isVisible()); taps++) {
    await choice.click();
    await game.leap(200);
  }
  return taps;
}

test('the perk panel ignores taps for half a second, and then takes one from a player who keeps tapping', async ({
  page,
  server,
}) => {
  const game = await RoguelikeDriver.open(page, server, '/play/roguelike?variant=overtime');
  await game.choose('New game');
  await game.move(MOVES_TO_FIRST_OFFER);
  expect(await tapUntilTaken(page, game)).toBe(4);
  await expect(page.getByRole('list', { name: 'Perks' }).getByRole('listitem')).toHaveCount(1);
});

test('after a click on Mute, Space goes back to the perks and leaves the sound as it is', async ({ page, server }) => {
  const game = await RoguelikeDriver.open(page, server, '/play/roguelike?variant=overtime');
  await game.choose('New game');
  await game.move(MOVES_TO_FIRST_OFFER);
  await game.leap(600);
  await page.getByRole('button', { name: 'Mute' }).click();
  await page.keyboard.press('Space');
  await expect(page.locator('.choice-panel button').first()).toBeFocused();
  await page.keyboard.press('Space');
  await game.leap(200);
  await expect(page.getByRole('list', { name: 'Perks' }).getByRole('listitem')).toHaveCount(1);
  expect(await recall(page, 'muted')).toBe(true);
});
