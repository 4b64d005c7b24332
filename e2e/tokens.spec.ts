import { RIGHT, UP } from '@out-of-order/games/roguelike';
import { expect } from 'playwright/test';
import { GameDriver } from '../scripts/lib/game-driver.ts';
import { PrintersDriver } from '../scripts/lib/printers-driver.ts';
import { RoguelikeDriver } from '../scripts/lib/roguelike-driver.ts';
import {
  addRival,
  button,
  callAs,
  copyWith,
  downloaded,
  getJson,
  giveUp,
  readBoard,
  recall,
  remember,
  standFor,
  startGame,
  test,
  verdict,
} from './fixtures.ts';

const statusOf = async (server, token) => (await callAs({ token }, server, 'GET', '/players/me')).status;
const replaceElsewhere = (server, player) => callAs(player, server, 'POST', '/players/me/token');

async function beAda(page, server) {
  const player = await addRival(server, 'Ada', 600);
  await remember(page, server, { player });
  return player;
}

async function enterToken(page, token) {
  await button(page, 'Enter a key').click();
  await page.getByRole('dialog').getByLabel('Player key').fill(token);
  await button(page, 'Play as them').click();
}

test('a player moves to another device by key, replaces it, downloads their data, and deletes it', {
  tag: '@main',
}, async ({ page, server }) => {
  const ada = await addRival(server, 'Ada', 600);
  await remember(page, server, { language: 'en', muted: true });
  await GameDriver.open(page, server, '/settings');
  await button(page, 'Enter a key').click();
  await page.getByRole('dialog').getByLabel('Player key').fill('not the key');
  await button(page, 'Play as them').click();
  await expect(page.getByRole('alert')).toContainText('does not know that key');
  await page
    .getByRole('dialog')
    .getByLabel('Player key')
    .fill(` “${ada.token.slice(0, 20)}\r\n ${ada.token.slice(20)}” `);
  await button(page, 'Play as them').click();
  await expect(page.getByLabel('Your name')).toHaveValue('Ada');

  await button(page, 'Replace my key').click();
  await button(page, 'Replace it').click();
  await expect(page.getByText('has been replaced')).toBeVisible();
  expect([await statusOf(server, ada.token), await statusOf(server, await copyWith(page, 'Copy my key'))]).toEqual([
    401, 200,
  ]);
  expect(JSON.parse(await downloaded(page, 'Download my data'))).toMatchObject({ name: 'Ada', runs: [{ score: 600 }] });

  await page.getByRole('link', { name: 'Your page' }).click();
  await expect(page.getByRole('link', { name: 'Rank 1' })).toContainText('0:10.00');
  await page.goBack();
  await button(page, 'Delete my data').click();
  await button(page, 'Delete for good').click();
  await page.waitForURL(`${server.url}/`);
  expect((await readBoard(server)).total).toBe(0);
  expect(await Promise.all(['player', 'bests', 'language', 'muted'].map((key) => recall(page, key)))).toEqual([
    null,
    null,
    'en',
    true,
  ]);
  expect(await page.context().cookies()).toEqual([]);
});

test('a replacement that is pressed twice and whose answer is lost leaves one key, which works', async ({
  page,
  server,
}) => {
  const ada = await beAda(page, server);
  await GameDriver.open(page, server, '/settings');
  await page.route('**/me/token', (route) => route.fetch().then(() => route.abort()));
  await button(page, 'Replace my key').click();
  await button(page, 'Replace it').dblclick();
  await expect(page.getByRole('alert')).toContainText('not answering');
  expect(await statusOf(server, ada.token)).toBe(401);
  await button(page, 'Close').click();
  await expect(page.getByText('Your key is being replaced')).toBeVisible();
  await expect(button(page, 'Copy my key')).toHaveCount(0);

  await page.unrouteAll();
  await page.reload();
  await expect(page.getByText('Your key has been replaced')).toBeVisible();
  const token = await copyWith(page, 'Copy my key');
  expect(await callAs({ token }, server, 'GET', '/players/me')).toMatchObject({ id: ada.id });
});

test('with the key replaced in one tab, the other copies, renames, downloads and deletes the same player', async ({
  page,
  server,
}) => {
  const ada = await beAda(page, server);
  await GameDriver.open(page, server, '/settings');
  const other = await page.context().newPage();
  await other.goto(`${server.url}/settings`);
  await button(other, 'Replace my key').click();
  await button(other, 'Replace it').click();
  await expect(other.getByText('has been replaced')).toBeVisible();
  await other.close();

  expect(await statusOf(server, await copyWith(page, 'Copy my key'))).toBe(200);
  await page.getByLabel('Your name').fill('Ava');
  await button(page, 'Save').click();
  await expect(page.getByText('Saved.')).toBeVisible();
  expect(JSON.parse(await downloaded(page, 'Download my data'))).toMatchObject({ id: ada.id, name: 'Ava' });
  await button(page, 'Delete my data').click();
  await button(page, 'Delete for good').click();
  await page.waitForURL(`${server.url}/`);
  expect((await readBoard(server)).total).toBe(0);
});

test('a stale key deletes nothing and says so, and becomes a new player only when asked', async ({ page, server }) => {
  const ada = await beAda(page, server);
  const game = await PrintersDriver.open(page, server, '/settings');
  await expect.poll(() => recall(page, 'bests')).not.toBeNull();
  await button(page, 'Delete my data').click();
  await page.route('**/api/players/me', (route) => replaceElsewhere(server, ada).then(() => route.continue()));
  await button(page, 'Delete for good').click();
  await expect(page.getByText('Nothing was deleted')).toBeVisible();
  await expect(button(page, 'Copy my key')).toHaveCount(0);
  expect((await readBoard(server)).total).toBe(1);

  await page.goto(`${server.url}/play/printers`);
  await game.start();
  await game.passUntilStep(30);
  await giveUp(page, game);
  await expect(verdict(page)).toContainText('key did not work');
  expect(await recall(page, 'player')).toEqual(ada);
  await button(page, 'Start as a new player').click();
  await button(page, 'Start afresh').click();
  await expect(page.getByText('You are now')).toBeVisible();
  await page.getByRole('button', { name: 'Play again' }).focus();
  await game.start('Enter');
  await expect(page.locator('main.play')).toHaveAttribute('data-ranked', 'true');
  await expect(page.getByText('None yet')).toBeVisible();
});

test('a deletion whose answer is lost is finished by asking again', async ({ page, server }) => {
  await beAda(page, server);
  await GameDriver.open(page, server, '/settings');
  await page.route('**/api/players/me', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(page, 'Delete my data').click();
  await button(page, 'Delete for good').click();
  await expect(page.getByRole('alert')).toContainText('not answering');
  await button(page, 'Delete for good').click();
  await page.waitForURL(`${server.url}/`);
  expect(await recall(page, 'player')).toBeNull();
});

test('once the replaced key is entered, an unsent run and a saved one both count', async ({ page, server }) => {
  const ada = await beAda(page, server);
  const night = await RoguelikeDriver.open(page, server, '/play/roguelike');
  await night.choose('New game');
  await night.move([UP, RIGHT]);
  await page.goto(`${server.url}/play/printers`);
  const game = new PrintersDriver(page, server);
  await game.start();
  await game.passUntilStep(30);
  const { token } = await replaceElsewhere(server, ada);
  await giveUp(page, game);
  await expect(verdict(page)).toContainText('enter its player’s new key');

  await page.goto(`${server.url}/settings`);
  await enterToken(page, token);
  await expect(page.getByText('It did not beat your best, which holds rank 1.')).toBeVisible();
  await page.goto(`${server.url}/play/roguelike`);
  await night.choose('Continue');
  await giveUp(page, night);
  await expect(verdict(page)).toContainText('Verified');
  expect((await getJson(server, `/players/${ada.id}`)).recentRuns).toHaveLength(3);
});

test('a second device learns of a new name and of bests, even one that was set while it was open', async ({
  page,
  server,
}) => {
  const ada = await beAda(page, server);
  await callAs(ada, server, 'PATCH', '/players/me', { name: 'Ava' });
  const game = await PrintersDriver.open(page, server);
  await expect(page.getByText('Best 0:10.00')).toBeVisible();
  await standFor(server, ada, 900);
  await game.start();
  await game.passUntilStep(30);
  await giveUp(page, game);
  await expect(page.getByText('Your best is 0:15.00')).toBeVisible();
  await expect(page.getByLabel('Your name')).toHaveValue('Ava');
});

test('when the browser clears its storage, the cookie brings the player back, unless the key was replaced', async ({
  page,
  server,
}) => {
  const game = await startGame(page, server);
  await game.passUntilStep(30);
  await giveUp(page, game);
  await expect(verdict(page)).toContainText('Verified');
  const player = await recall(page, 'player');
  await expect.poll(() => page.context().cookies()).toMatchObject([{ httpOnly: true }]);
  async function comeBackCleared() {
    await page.goto(`${server.url}/favicon.svg`);
    await page.evaluate(() => localStorage.clear());
    await page.goto(`${server.url}/play/printers`);
  }

  // First under an open tab, and then between visits.
  await page.evaluate(() => localStorage.clear());
  await game.start('Enter');
  expect(await recall(page, 'player')).toEqual(player);
  await comeBackCleared();
  await expect(page.getByText('Best 0:00.50')).toBeVisible();
  expect(await recall(page, 'player')).toEqual(player);
  await replaceElsewhere(server, player);
  await comeBackCleared();
  await expect(page.getByText('had kept no longer works')).toBeVisible();
});

test('a key that was replaced on another device while Settings was open is not passed off as copied', async ({
  page,
  server,
}) => {
  const ada = await beAda(page, server);
  // The tab checks in as it starts, and Settings as it opens. Either would find the key stale before it was copied.
  let checkIns = 0;
  page.on('response', (response) => response.url().endsWith(`/api/players/${ada.id}`) && checkIns++);
  await page.goto(`${server.url}/settings`);
  await expect.poll(() => checkIns).toBe(2);
  await replaceElsewhere(server, ada);
  await page.context().grantPermissions(['clipboard-write']);
  await button(page, 'Copy my key').click();
  await expect(page.getByText('The key that you copied no longer works')).toBeVisible();
});
