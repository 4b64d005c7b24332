import { RIGHT } from '@out-of-order/games/printers';
import { expect } from 'playwright/test';
import { acceptedInputs, getJson, readBoard, test, verdict } from './fixtures.ts';
import { plugIn } from './gamepad.ts';

test('by gamepad alone, each game is played to a ranked score, and a setting is changed', async ({ page, server }) => {
  const { game, press, choose } = await plugIn(page, server, '/');
  const started = async () => {
    await page.locator('main.play[data-ranked]').waitFor();
    await game.passUntil('playing');
  };
  async function finish(board) {
    await press('start');
    await choose('Give up');
    await game.leapUntil('results');
    await expect(verdict(page)).toContainText('Verified');
    await choose('Home', 'link');
    const { entries } = await getJson(server, `/boards/${board}?rules=current`);
    return (await getJson(server, `/runs/${entries[0].run}/replay`)).inputs.map(([input]) => input).filter(Boolean);
  }

  await choose(/^Printer Panic/);
  await started();
  await expect(page.locator('.coach')).toHaveText('Move with the left stick', { useInnerText: true });
  await page.evaluate(() => Object.assign(window.pad, { axes: [0.7, -0.7] }));
  await game.pass(400);
  await expect(page.locator('.coach')).toHaveText('Grab a wrench');
  await page.evaluate(() => Object.assign(window.pad, { axes: [0.1, 0] }));
  expect(await finish('printers/classic')).toEqual([9, 255]);

  await choose(/^After Hours/);
  await choose('New game');
  await started();
  await press('right', 'left');
  expect(await finish('roguelike/classic-8x8')).toEqual([8, 4, 255]);

  await choose(/^Bungeoppang/);
  await started();
  await press('down');
  await choose('Mould 3');
  await press('y');
  await choose('Mould 8');
  await press('b');
  expect(await finish('bungeoppang/classic')).toEqual([12, 2, 17, 3, 255]);

  await choose('Settings', 'link');
  await choose('Reduce motion', 'checkbox');
  await expect(page.getByLabel('Reduce motion')).toBeChecked();
  await press('b');
  await expect(page.locator('main.title')).toBeVisible();
});

test('a gamepad enters a name', async ({ page, server }) => {
  const { game, press, choose } = await plugIn(page, server, '/play/printers');
  await game.start('Enter');
  await game.passUntilStep(10);
  await press('start');
  await choose('Give up');
  await game.leapUntil('results');
  await expect(page.getByRole('row', { name: 'You' })).toBeVisible();

  await choose('Your name', 'textbox');
  await press('shoulder');
  await choose('A');
  await press('shoulder');
  for (const letter of 'nax') await choose(letter);
  await press('x', 'y');
  await choose('7');
  await press('start');
  await expect(page.getByText('Saved.')).toBeVisible();
  expect((await readBoard(server)).entries).toMatchObject([{ player: { name: 'Ana 7' } }]);
  expect(await game.phase()).toBe('results');
});

test('pedals that rest at one end leave the keyboard in charge', async ({ page, server }) => {
  const { game } = await plugIn(page, server, '/play/printers', [-1, -1]);
  await game.pass(500);
  await game.start('Enter');
  await game.play([
    [0, 5],
    [RIGHT, 5],
  ]);
  expect(await acceptedInputs(page, game, server)).toEqual([
    [0, 5],
    [RIGHT, 5],
  ]);
});

test('unplugging the gamepad that steers pauses the run', async ({ page, server }) => {
  const { game, press } = await plugIn(page, server, '/play/printers');
  await game.start('Enter');
  await press('right');
  await page.evaluate(() => Object.assign(window, { pad: null }));
  await game.pass(34);
  expect(await game.phase()).toBe('paused');
});
