import { everyStep, playWithBot } from '@out-of-order/engine';
import { GAME_MODULES } from '@out-of-order/games';
import { printReplay } from '@out-of-order/protocol';
import { expect } from 'playwright/test';
import { PrintersDriver } from '../scripts/lib/printers-driver.ts';
import { RoguelikeDriver } from '../scripts/lib/roguelike-driver.ts';
import { addRival, button, downloaded, giveUp, readBoard, recall, startGame, test, verdict } from './fixtures.ts';

test('the results lead to the moment that went wrong, which can be practised again and again, unranked', async ({
  page,
  server,
  game,
}) => {
  await game.leapUntil('results');
  await expect(verdict(page)).toContainText('Verified');
  const [{ run, score }] = (await readBoard(server)).entries;
  const bests = await recall(page, 'bests');
  await page.locator('.fault').click();
  await expect(page).toHaveURL(new RegExp(`/runs/${run}`));

  await page.getByRole('slider').fill('600');
  await button(page, 'Practise from here').click();
  await expect(page.locator('.best-tag')).toHaveText('Practice');
  for (const key of ['ArrowUp', 'Enter']) {
    await game.start(key);
    expect(await game.step()).toBe(600);
    await game.passUntilStep(660);
    await giveUp(page, game);
    await expect(verdict(page)).toContainText('The replay did better');
    await expect(page.locator('.results-score')).toHaveText('0:11.00');
    await expect(page.locator('.medal-marks')).toHaveCount(0);
  }
  expect((await readBoard(server)).entries).toMatchObject([{ run, score }]);
  expect(await recall(page, 'bests')).toEqual(bests);

  await page.goBack();
  await expect(page.getByRole('slider')).toHaveValue('600');
});

test('a run that the server never had can be watched from its results, until a reload', async ({ page, server }) => {
  await page.route('**/api/tickets', (route) => route.abort());
  const game = await startGame(page, server);
  await game.passUntilStep(60);
  await giveUp(page, game);
  await page.getByRole('link', { name: 'Watch this run' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Your run0:01.00');
  await page.goBack();
  await expect(verdict(page)).toContainText('Unranked');
  await page.goForward();
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('The server never had this run');
});

test('a moment outside the replay is its nearest end', async ({ page, server }) => {
  await addRival(server, 'Ana', 120);
  const [{ run }] = (await readBoard(server)).entries;
  await PrintersDriver.open(page, server, '/privacy');
  for (const [moment, time] of Object.entries({ '1e99': '0:02.00', '-3': '0:00.00', soon: '0:00.00' })) {
    await page.goto(`${server.url}/play/printers?practise=${run}&t=${moment}`);
    await expect(page.getByRole('timer'), moment).toHaveText(time);
  }
});

test('an old replay file of After Hours is taken over under its own rules, and the save is left alone', async ({
  page,
  server,
}) => {
  const module = GAME_MODULES.find(({ game }) => game.id === 'roguelike');
  const { replay } = playWithBot(module, 'expert', { variant: 'classic-6x6', rules: 1, seed: 2 });
  const moves = everyStep(replay.inputs);
  const game = await RoguelikeDriver.open(page, server, '/watch');
  const file = { name: 'old.json', mimeType: 'application/json', buffer: Buffer.from(printReplay(replay)) };
  await page.locator('input[type="file"]').setInputFiles(file);
  await page.getByRole('slider').fill('20');
  await game.choose('Practise from here');
  await expect(page.getByText('Practice is not saved.')).toBeVisible();
  await expect(page.getByText('The rules are those of version 1.')).toBeVisible();
  await game.move(moves.slice(20, 25));
  expect([await recall(page, 'save.roguelike'), await recall(page, 'lessons')]).toEqual([null, null]);

  await giveUp(page, game);
  await page.getByRole('link', { name: 'Watch this run' }).click();
  const practised = JSON.parse(await downloaded(page, 'Download the replay'));
  expect([practised.rules, everyStep(practised.inputs)]).toEqual([1, [...moves.slice(0, 25), 255]]);
});
