import { everyStep, playWithBot, Run, verify } from '@out-of-order/engine';
import { GAME_MODULES, GAMES } from '@out-of-order/games';
import { bungeoppang, CLICK, FILLINGS } from '@out-of-order/games/bungeoppang';
import { expect } from 'playwright/test';
import { StallDriver } from '../scripts/lib/stall-driver.ts';
import { getJson, SEED, test, verdict } from './fixtures.ts';

const module = GAME_MODULES.find(({ game }) => game === bungeoppang);
const tallies = (page) => page.locator('.tallies > div');

async function openStall(page, server) {
  const game = await StallDriver.open(page, server, '/play/bungeoppang');
  await game.start('Enter');
  return game;
}

test('a newcomer is taught to cook and serve an order, burns a bread, loses a customer, and loses on time', {
  tag: '@main',
}, async ({ page, server }) => {
  const run = new Run(bungeoppang, { variant: 'classic', seed: SEED });
  run.step(0);
  const tub = CLICK.filling + FILLINGS.indexOf(run.state.customers[0].filling);
  const game = await openStall(page, server);
  const coach = page.locator('.coach');

  for (const [step, advice, input, answer] of [
    [10, 'pour the batter', CLICK.mould],
    [20, 'They want', tub],
    [30, 'Wait for the star', CLICK.mould, 'Not yet'],
    [40, 'Wait for the star', CLICK.customer, 'None in the bag'],
    [220, 'Flip it now', CLICK.mould, 'Perfect!'],
    [420, 'Into the bag', CLICK.mould],
    [440, 'Serve them', CLICK.customer, /^\+\d+$/],
  ]) {
    await game.passUntilStep(step);
    await expect(coach).toContainText(advice);
    await game.click(input);
    await game.passUntilStep(step + 3);
    if (answer) await expect(page.locator('.floater').last()).toHaveText(answer);
  }
  await expect(coach).toHaveCount(0);

  await game.click(CLICK.mould + 5);
  await game.passUntilStep(900);
  await expect(page.getByRole('button', { name: 'Mould 6: burnt' })).toBeVisible();
  await game.click(CLICK.mould + 5);
  await game.passUntilStep(903);
  await expect(page.getByRole('button', { name: 'Mould 6: empty' })).toBeVisible();

  await game.passUntilStep(7210);
  await expect(page.getByText('Closed')).toBeVisible();
  await game.leapUntil('results');
  await expect(page.getByRole('heading', { name: 'Short of the target' })).toBeVisible();
  await expect(tallies(page)).toHaveText(['Sold1', 'Perfect1', 'Burnt1', /^Customers lost\d\d$/]);
});

test('real clicks reach the target, the win is announced at once, and the run is ranked', async ({ page, server }) => {
  const { replay } = playWithBot(module, 'expert', { variant: 'classic', seed: SEED });
  let wonAt = 0;
  verify(GAMES, replay, (step, event) => {
    if (event === 'target-reached') wonAt = step;
  });
  const game = await openStall(page, server);
  const afterAClick = everyStep(replay.inputs).findIndex((input, step) => step > 900 && input !== 0) + 1;
  await game.play(replay.inputs, 0, afterAClick, 'type');
  // Clicks name things, not places, so the window may change size in the middle.
  await page.setViewportSize({ width: 400, height: 700 });
  await page.evaluate(() => new Promise((resolve) => new ResizeObserver(resolve).observe(document.body)));
  await game.play(replay.inputs, afterAClick, wonAt);
  await expect(page.getByText('Target reached!')).toBeVisible();

  await game.leapUntil('results');
  await expect(page.getByRole('heading', { name: 'Target smashed!' })).toBeVisible();
  await expect(verdict(page)).toContainText('Verified · Rank 1');
  const { entries } = await getJson(server, '/boards/bungeoppang/classic');
  const played = await getJson(server, `/runs/${entries[0].run}/replay`);
  expect(everyStep(played.inputs).slice(0, wonAt)).toEqual(everyStep(replay.inputs).slice(0, wonAt));
});
