import { DOWN, RIGHT, UP } from '@out-of-order/games/printers';
import { expect } from 'playwright/test';
import { GameDriver } from '../scripts/lib/game-driver.ts';
import { PrintersDriver } from '../scripts/lib/printers-driver.ts';
import { acceptedInputs, giveUp, readBoard, test, verdict } from './fixtures.ts';

test('a key can be changed, a reserved one cannot, and the arrows can follow the grid', async ({ page, server }) => {
  const game = await PrintersDriver.open(page, server, '/settings');
  await page.getByRole('button', { name: /^Up/ }).press('Enter');
  await page.keyboard.press('KeyP');
  await expect(page.getByText('needed for something else')).toBeVisible();
  await page.keyboard.press('Enter');
  await page.keyboard.press('KeyI');
  await expect(page.getByRole('button', { name: /^Up/ })).toHaveText('Up I');
  await page.getByLabel('arrows follow').press('Space');

  await page.goto(`${server.url}/play/printers`);
  await game.start();
  for (const [index, key] of ['KeyI', 'KeyW', 'ArrowRight'].entries()) {
    await page.keyboard.down(key);
    await game.passUntilStep(5 * (index + 1));
    await page.keyboard.up(key);
  }
  expect(await acceptedInputs(page, game, server)).toEqual([UP | RIGHT, 0, DOWN | RIGHT].map((input) => [input, 5]));
});

test('at half speed a second holds thirty steps, and the run is unranked', async ({ page, server }) => {
  const game = await PrintersDriver.open(page, server, '/settings');
  await page.getByLabel('Game speed').selectOption('0.5');
  await page.goto(`${server.url}/play/printers`);
  await game.start();
  await game.pass(2016);
  expect(await game.step()).toBe(60);
  await giveUp(page, game);
  await expect(verdict(page)).toContainText('slowed for practice');
  expect((await readBoard(server)).total).toBe(0);
});

test('the language comes from the browser, and can be changed', async ({ server, newVisitor }) => {
  const page = await newVisitor({ locale: 'ko-KR' });
  await GameDriver.open(page, server, '/');
  await expect(page.getByRole('button', { name: /^프린터 패닉/ })).toBeVisible();
  await page.getByRole('link', { name: '설정' }).click();
  await page.getByLabel('Language').selectOption('Português');
  await expect(page.getByRole('heading', { name: 'Ajustes' })).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'pt');
});

test('a page that throws gives way to the error page, from which Home leads out', async ({ page, server }) => {
  await page.addInitScript(() => {
    history.replaceState = () => {
      throw new Error('Paper jam');
    };
  });
  await GameDriver.open(page, server, '/boards/printers/classic');
  await expect(page.getByRole('alert')).toContainText('Something has jammed');
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(page.locator('main.title')).toBeVisible();
});

test('instructions and prompts name the keys that the player has chosen', async ({ page, server }) => {
  const game = await GameDriver.open(page, server, '/settings');
  for (const [action, key] of [
    [/^Up/, 'KeyI'],
    [/^Dash/, 'KeyJ'],
    [/^Mould 1/, 'KeyU'],
    [/^Throw away/, 'KeyK'],
  ]) {
    await page.getByRole('button', { name: action }).click();
    await page.keyboard.press(key);
  }

  await page.goto(`${server.url}/play/roguelike`);
  await page.getByRole('button', { name: 'Instructions' }).click();
  await expect(page.getByText('Move with the arrows or I A S D')).toBeVisible();

  await page.goto(`${server.url}/play/printers?variant=overtime`);
  await expect(page.getByRole('button', { name: 'Dash' }).locator('kbd')).toHaveText('J');
  await game.start('Enter');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('listitem').filter({ hasText: 'burst of speed' }).locator('kbd')).toHaveText('J');

  await page.goto(`${server.url}/play/bungeoppang`);
  await game.start('Enter');
  await expect(page.getByRole('button', { name: 'Mould 1' }).locator('kbd')).toHaveText('U');
  await page.keyboard.press('Escape');
  await expect(page.getByText('throw it away (K)')).toBeVisible();
});

test('in Korean, no English is left from before the translation arrived, and no other language is fetched', async ({
  server,
  newVisitor,
}) => {
  const page = await newVisitor({ locale: 'ko-KR' });
  const fetched = [];
  page.on('request', (request) => fetched.push(...(/(?<=assets\/)(?:ko|pt)(?=-)/.exec(request.url()) ?? [])));
  await GameDriver.open(page, server, '/settings');
  await expect(page.locator('.key-group').first()).toContainText('위');
  expect((await page.locator('.key-group').allTextContents()).join()).not.toMatch(/[a-z]{2}/);
  expect(fetched).toEqual(['ko']);
});

test('while a page is on its way, it says so, and the page before it takes no presses', async ({ page, server }) => {
  const asked = new Promise((resolve) => page.route('**/assets/settings-page-*.js', resolve));
  await GameDriver.open(page, server, '/');
  await page.getByRole('link', { name: 'Settings' }).click();
  await expect(page.locator('.loading')).toBeVisible();
  await page.keyboard.press('Enter');
  await (await asked).continue();
  await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();
});

test('a page is fetched when it is first opened, and says so if that fails', async ({ page, server }) => {
  const fetched = [];
  await page.route('**/assets/settings-page-*', (route) => {
    fetched.push(route.request().url());
    return route.abort();
  });
  await GameDriver.open(page, server, '/');
  await page.locator('main.title').waitFor();
  expect(fetched).toEqual([]);
  await page.getByRole('link', { name: 'Settings' }).click();
  await expect(page.getByRole('alert')).toContainText('That did not load');
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Reload' }).click();
  await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();
});
