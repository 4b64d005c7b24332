import { everyStep, playWithBot, Run, verify } from '@out-of-order/engine';
import { GAME_MODULES, GAMES } from '@out-of-order/games';
import { bungeoppang, CLICK, FILLINGS, timingOf } from '@out-of-order/games/bungeoppang';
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

/** The texts of any two floating labels whose letters cover each other. */
function overlappingLabels(page) {
  return page.locator('.floater').evaluateAll((labels) => {
    const boxes = labels.map((label) => {
      const letters = document.createRange();
      letters.selectNodeContents(label);
      // Each at its full size, whatever the clock says.
      for (const animation of label.getAnimations()) animation.currentTime = 160;
      return { text: label.textContent, ...letters.getBoundingClientRect().toJSON() };
    });
    const touch = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return boxes.flatMap((a, index) => boxes.slice(index + 1).flatMap((b) => (touch(a, b) ? [[a.text, b.text]] : [])));
  });
}

test('a newcomer tears a bread, is taught to wait and serve an order, burns a bread, and loses on time', {
  tag: '@main',
}, async ({ page, server }) => {
  const game = await openStall(page, server);
  const coach = page.locator('.coach .for-keys, .coach > b:only-of-type');
  // The same run, played beside the page's, says when the bread is golden.
  const run = new Run(bungeoppang, { variant: 'classic', rules: 'current', seed: SEED });
  run.step(0);
  const { customers, moulds, rules } = run.state;
  const tub = CLICK.filling + FILLINGS.indexOf(customers[0].filling);
  const mould = CLICK.mould + 7;
  const isGolden = () => timingOf(rules, moulds[7]) === 'perfect';
  const after = (steps) => (from) => run.steps >= from + steps;

  for (const [isDue, advice, input, answer] of [
    [after(10), /Pour the batter.\sClick, or press F/, mould],
    [after(10), 'They want', tub],
    [after(10), 'Wait until it turns golden', mould, 'Not yet'],
    [after(30), 'or it will tear', mould, 'Too soon!'],
    [after(10), 'Too soon! Scrape it out', mould],
    [after(10), 'Pour the batter', mould],
    [after(10), 'They want', tub],
    [after(10), 'Wait until it turns golden', CLICK.customer, 'None in the bag'],
    [isGolden, 'Flip it now', mould, 'Perfect!'],
    [isGolden, 'Into the bag', mould],
    [after(10), /Serve them!\sClick, or press 1/, CLICK.customer, /^\+2\d\d$/],
  ]) {
    for (const from = run.steps; !isDue(from); ) run.step(0);
    await game.passUntilStep(run.steps);
    await expect(coach).toContainText(advice);
    await game.click(input);
    run.step(input);
    await game.passUntilStep(run.steps + 3);
    if (answer) await expect(page.locator('.floater').filter({ hasText: answer })).toHaveCount(1);
  }
  await expect(coach).toHaveCount(0);

  await game.click(CLICK.mould + 5);
  await game.passUntilStep(run.steps + 450);
  await expect(page.getByRole('button', { name: 'Mould 6: burnt' })).toBeVisible();
  await game.click(CLICK.mould + 5);
  await game.passUntilStep(run.steps + 453);
  await expect(page.getByRole('button', { name: 'Mould 6: empty' })).toBeVisible();

  await game.passUntilStep(7210);
  await expect(page.getByText('Closed')).toBeVisible();
  await game.leapUntil('results');
  await expect(page.getByRole('heading', { name: 'Short of the target' })).toBeVisible();
  await expect(tallies(page)).toHaveText(['Sold1', 'Perfect1', 'Torn1', 'Burnt1', /^Customers lost\d\d$/]);
  await expect(page.getByText(/Nothing was cooking for \d+ s/)).toBeVisible();
});

test('on a phone, no label covers another while every key is pressed again and again', async ({ page, server }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  const game = await openStall(page, server);
  await game.passUntilStep(300);
  for (const step of [330, 360]) {
    for (const key of 'qqqwwwaaasss12341234') await page.keyboard.press(key);
    await game.passUntilStep(step);
    expect(await page.locator('.floater').count()).toBeGreaterThanOrEqual(8);
    expect(await overlappingLabels(page)).toEqual([]);
  }
});

test('real clicks reach the target, the win is announced at once, and the run is ranked', async ({ page, server }) => {
  const { replay } = playWithBot(module, 'expert', { variant: 'classic', rules: 'current', seed: SEED });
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
  const { entries } = await getJson(server, '/boards/bungeoppang/classic?rules=current');
  const played = await getJson(server, `/runs/${entries[0].run}/replay`);
  expect(everyStep(played.inputs).slice(0, wonAt)).toEqual(everyStep(replay.inputs).slice(0, wonAt));
});
