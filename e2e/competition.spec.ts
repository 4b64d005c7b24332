import { playWithBot } from '@out-of-order/engine';
import { GAME_MODULES } from '@out-of-order/games';
import { LEFT, RIGHT } from '@out-of-order/games/printers';
import { printReplay, startOf } from '@out-of-order/protocol';
import { expect } from 'playwright/test';
import { GameDriver } from '../scripts/lib/game-driver.ts';
import { PrintersDriver } from '../scripts/lib/printers-driver.ts';
import { addRival, button, copyWith, downloaded, giveUp, readBoard, startGame, test, verdict } from './fixtures.ts';

function drop(page, text) {
  return page.evaluate((content) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([content], `run-${content.length}.json`));
    dispatchEvent(new DragEvent('drop', { dataTransfer, cancelable: true }));
  }, text);
}

test("two browsers compete, watch each other's runs, and race", async ({ page: ada, server, newVisitor }) => {
  const ben = await newVisitor();
  const games = new Map();
  for (const [page, input, steps] of [
    [ada, RIGHT, 420],
    [ben, LEFT, 60],
  ]) {
    const game = await startGame(page, server);
    games.set(page, game);
    await game.play([[input, steps]]);
    await game.hold(0);
    await giveUp(page, game);
    await expect(verdict(page)).toContainText('Verified');
  }

  // Ben sends a link, and Ada watches it to its end.
  const shared = await copyWith(ben, 'Copy a link to share');
  expect(shared).toMatch(/^0:01\.00 in Printer Panic · Classic\. Watch my run, then race it: http/);
  await ada.goto(shared.split(' ').at(-1));
  await expect(ada.getByRole('heading', { level: 1 })).toContainText('0:01.00');
  await games.get(ada).pass(300);
  await expect(ada.locator('kbd[data-down]')).toHaveClass('left');
  await games.get(ada).pass(1000);
  await expect(ada.getByRole('timer')).toHaveText('0:01.00');

  // Ben finds Ada's on the board, scrubs, steps, and copies a link to the moment.
  const game = games.get(ben);
  await ben.getByRole('link', { name: 'Leaderboard' }).click();
  await ben.getByRole('link', { name: '0:07.00 Watch' }).click();
  await button(ben, 'Pause').click();
  await ben.getByRole('slider').press('Space');
  await button(ben, 'Pause').click();
  await ben.getByRole('slider').fill('299');
  await button(ben, 'One step on').click();
  await game.pass(20);
  await expect(ben.getByRole('timer')).toHaveText('0:05.00');
  const moment = await copyWith(ben, 'Copy a link to this moment');
  await ben.goto(moment);
  await expect(ben.getByRole('slider')).toHaveValue('300');
  await game.pass(200);
  await expect(ben.getByRole('timer')).toHaveText('0:05.00');

  await button(ben, 'Race this run').click();
  await expect(ben.getByText('just for glory')).toBeVisible();
  await game.passUntil('playing');
  await game.passUntilStep(600);
  await expect(ben.locator('.race-tag')).toContainText('0:03 ahead');
  await giveUp(ben, game);
  await expect(ben.getByText('You win!')).toBeVisible();
  await expect(verdict(ben)).toContainText('Unranked');
  await expect(ben.getByText('Personal best')).toHaveCount(0);
  expect(await copyWith(ben, 'Copy a link to share')).toContain(ben.url());
  expect((await readBoard(server)).entries.map(({ score }) => score)).toEqual([420, 60]);

  // Before the race begins, the time to beat has its owner's name.
  await ben.goto(ben.url());
  await game.passUntil('ready');
  await expect(ben.locator('.best-tag')).toHaveText(`${(await readBoard(server)).entries[0].player.name} 0:07.00`);
});

test('a dropped file can be watched twice and downloaded unchanged, and a bad one names its fault', async ({
  page,
  server,
}) => {
  const module = GAME_MODULES.find(({ game }) => game.id === 'roguelike');
  const { replay, score } = playWithBot(module, 'novice', { variant: 'classic-6x6', seed: 2 });
  const file = printReplay(replay);
  const game = await GameDriver.open(page, server, '/watch');
  await expect(page.getByText('Drop a replay file')).toBeVisible();

  for (const [text, fault] of [
    [file.slice(0, -9), 'cut short'],
    [file.replace('"inputs":[', '"inputs":[[4,1],'), 'Input 4 is not allowed on step 1'],
    [file.replace('roguelike', 'chess'), 'no game "chess"'],
  ]) {
    await drop(page, text);
    await expect(page.getByRole('alert')).toContainText(fault);
  }

  await drop(page, file);
  await page.getByLabel('Speed').selectOption('16');
  const endings = [];
  for (const _ of [1, 2]) {
    while (await button(page, 'Pause').isVisible()) await game.leap(250);
    endings.push(await page.locator('.night-log, .floor').allTextContents());
    await button(page, 'Play').click();
    await expect(page.getByRole('slider')).toHaveValue('0');
  }
  expect(endings[1]).toEqual(endings[0]);
  expect(endings[0][0]).toBe(`Floor${module.formatScore(score).replace(/Floor | ·/g, '')}`);
  expect(await downloaded(page, 'Download the replay')).toBe(file);
});

test('at UTC+14 and UTC−12 the daily and its countdown are the same; your own best is its ghost', async ({
  server,
  newVisitor,
}) => {
  server.pass(startOf('2030-01-10') - 30 * 60_000 - server.now().getTime());
  const visitors = [];
  for (const timezoneId of ['Pacific/Kiritimati', 'Etc/GMT+12']) {
    const page = await newVisitor({ timezoneId });
    visitors.push({ page, game: await PrintersDriver.open(page, server, '/') });
    await expect(page.locator('.daily-card time')).toHaveText(/^00:(2\d|30):/);
  }

  const [{ page, game }, other] = visitors;
  await button(page, 'Daily Printer Panic').click();
  await page.locator('main.play[data-ranked]').waitFor();
  await game.passUntilStep(30);
  await giveUp(page, game);
  await expect(verdict(page)).toContainText('Verified · Rank 1');
  await game.start('Enter');
  await expect(async () => {
    await game.pass(20);
    expect(await page.locator('.race-tag').allTextContents()).toEqual([expect.stringContaining('Your best')]);
  }).toPass();

  await other.page.goto(`${server.url}/boards/printers/overtime?period=daily`);
  await expect(other.page.getByText('Jan 9, 2030')).toBeVisible();
  await expect(other.page.getByRole('img', { name: 'once the day is over' })).toBeVisible();
  const { entries } = await readBoard(server, 'printers/overtime', 'daily');
  await other.page.goto(`${server.url}/runs/${entries[0].run}`);
  await expect(other.page.getByRole('alert')).toContainText('No peeking yet');

  server.pass(2 * 60 * 60_000);
  await other.page.reload();
  await expect(button(other.page, 'Race this run')).toBeVisible();
  await page.goto(server.url);
  await expect(page.getByText('1-day streak')).toBeVisible();
  await expect(page.locator('.daily-card time')).toHaveText(/^22:/);
});

test('around me shows the neighbours, Back from a replay returns to them, and the page before is next to them', async ({
  page,
  server,
}) => {
  const players = [];
  for (let steps = 1; steps <= 70; steps++)
    players.push(await addRival(server, `Clerk ${'abcdefgh'[steps % 8]}${steps}`, steps));
  await page.addInitScript((player) => localStorage.setItem('out-of-order.player', player), JSON.stringify(players[4]));
  await GameDriver.open(page, server, '/boards/printers/classic');
  await button(page, 'Around me').click();
  for (const neighbour of [players[3], players[5]])
    await expect(page.getByText(neighbour.name, { exact: true })).toBeInViewport();
  await page.getByRole('link', { name: '0:00.06 Watch' }).click();
  await expect(page.getByRole('slider')).toBeVisible();
  await page.goBack();
  await expect(page.getByText(players[3].name, { exact: true })).toBeInViewport();
  await button(page, 'Previous page').click();
  await expect(page.locator('.scrolls td.rank').first()).toHaveText('21');
  await expect(page.locator('.scrolls td.rank').last()).toHaveText('45');
});
