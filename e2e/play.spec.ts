import { formatSteps, playWithBot, verify } from '@out-of-order/engine';
import { GAME_MODULES, GAMES } from '@out-of-order/games';
import { expect } from 'playwright/test';
import { PrintersDriver } from '../scripts/lib/printers-driver.ts';
import { addRival, getJson, giveUp, readBoard, SEED, startGame, test, verdict } from './fixtures.ts';

test('a newcomer fetches a wrench, fixes a printer, is slowed by an intern, loses, and finds the score on the board', {
  tag: '@main',
}, async ({ page, server }) => {
  // The novice bot supplies the route. The page gets it as key events, and the pointers must agree with it.
  const { replay } = playWithBot(GAME_MODULES[0], 'novice', { variant: 'classic', rules: 'current', seed: SEED });
  const first = {};
  verify(GAMES, replay, (step, event) => {
    first[event] ??= step;
  });
  const checks = {
    'wrench-taken': () => expect(page.getByText('Ready!')).toBeVisible(),
    'printer-broke': () => expect(page.getByText('Filling')).toBeVisible(),
    'printer-fixed': () => expect(page.getByText('Grab another')).toBeVisible(),
    'intern-collided': () => expect(page.getByText('Slowed!')).toBeVisible(),
  };
  await addRival(server, 'Slow Coach', 100);

  const game = await PrintersDriver.open(page, server);
  await expect(page.getByText('Press an arrow key to start')).toBeVisible();
  await game.start();
  await expect(page.getByText('Move with the arrow keys')).toBeVisible();
  await game.play(replay.inputs, first['wrench-taken'] - 1);
  await expect(page.getByText('Grab a wrench')).toBeVisible();
  await game.play(replay.inputs, first['printer-broke']);
  await expect(page.getByText('Fix this printer')).toBeVisible();
  await checks['wrench-taken']();
  await checks['printer-broke']();
  for (const event of ['printer-fixed', 'intern-collided'].sort((a, b) => first[a] - first[b])) {
    await game.play(replay.inputs, first[event]);
    await checks[event]();
  }
  await game.hold(0);
  await game.leapUntil('results');

  await expect(page.getByRole('heading', { name: 'Buried in paperwork' })).toBeVisible();
  await expect(verdict(page)).toContainText('Verified · Rank 1');
  await expect(page.getByRole('img', { name: 'Print queue over the run. It peaked at 100%.' })).toBeVisible();
  await expect(page.getByRole('row', { name: /2 Slow Coach/ })).toBeVisible();
  const [entry] = (await readBoard(server)).entries;
  const played = new Set();
  verify(GAMES, await getJson(server, `/runs/${entry.run}/replay`), (_step, event) => played.add(event));
  expect([...played]).toEqual(expect.arrayContaining([...Object.keys(checks), 'queue-overflowed']));

  await server.stop();
  await server.start();
  await page.getByRole('link', { name: 'Leaderboard' }).click();
  await page.reload();
  await expect(page.getByRole('row', { name: 'You' })).toContainText(`${entry.player.name}You`);
  await expect(page.getByRole('row', { name: 'You' })).toContainText(formatSteps(entry.score));
});

test('one key from the title screen starts a ranked run, which in real time is verified and live', {
  tag: '@alone',
}, async ({ page, server }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await page.goto(server.url);
  await page.getByRole('button', { name: /^Printer Panic/ }).press('Enter');
  // A stall on a busy machine rightly pauses the game, and a player would resume it.
  await page.addLocatorHandler(page.getByRole('button', { name: 'Resume' }), (button) => button.click(), {
    noWaitAfter: true,
  });
  await expect(page.getByRole('timer')).toHaveText(/^0:(0[4-9]|[1-5]\d)/, { timeout: 90_000 });
  await page.removeLocatorHandler(page.getByRole('button', { name: 'Resume' }));
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await page.keyboard.press('KeyG');
  await expect(verdict(page)).toContainText('Verified · Rank 1');
  const [entry] = (await readBoard(server)).entries;
  expect(entry.score).toBeGreaterThanOrEqual(240);
  expect(entry.live).toBe(true);
});

test('the results show who is above and below, take a new name, and one key plays again', async ({ page, server }) => {
  await addRival(server, '<img src=x>', 900);
  await addRival(server, 'Below', 10);
  const game = await startGame(page, server);
  await game.passUntilStep(60);
  await giveUp(page, game);
  await expect(page.locator('tbody tr')).toHaveText([/^1<img src=x>0:15.00$/, /^2.*You0:01.00$/, /^3Below/]);
  await expect(page.getByRole('link', { name: 'Keep your key' })).toBeVisible();
  // A first score has beaten nothing.
  await expect(page.getByText('Personal best!')).toHaveCount(0);

  const name = page.getByLabel('Your name');
  await name.fill('below');
  await name.press('Enter');
  await expect(page.getByText('Someone already has that name')).toBeVisible();
  await name.fill('');
  // These letters are all shortcuts, and none of them may act while a name is typed.
  await name.pressSequentially('Dr Pam Wags');
  await name.press('Enter');
  await expect(page.getByRole('row', { name: '2 Dr Pam Wags' })).toBeVisible();
  expect(await game.phase()).toBe('results');

  await game.start('Enter');
  await expect(page.getByText('Best 0:01.00')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Mute' })).toHaveAttribute('aria-pressed', 'false');
  await game.passUntilStep(61);
  await expect(page.getByText('New best!')).toBeVisible();
  await giveUp(page, game);
  await expect(page.getByText('Personal best!')).toBeVisible();
});

test('leaving in the middle of a run keeps its score, and Back works', async ({ page, server }) => {
  const game = await PrintersDriver.open(page, server, '/');
  await page.getByRole('button', { name: /^Printer Panic/ }).click();
  await page.locator('main.play[data-ranked]').waitFor();
  await game.passUntil('playing');
  await game.passUntilStep(90);
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Out of Order' })).toBeVisible();
  await expect(page.getByText('Your earlier run has been verified')).toBeVisible();
  expect((await readBoard(server)).entries).toMatchObject([{ score: 90 }]);
});

test('the leaderboard has an empty state, refreshes by itself, pages, keeps your row in view, and survives a failure', async ({
  page,
  server,
}) => {
  const game = await PrintersDriver.open(page, server, '/settings');
  const own = await addRival(server, 'Myself', 5);
  await page.evaluate((player) => localStorage.setItem('out-of-order.player', JSON.stringify(player)), own);
  await page.goto(`${server.url}/boards/printers/classic?period=daily`);
  await expect(page.getByText('Nobody has set a score yet')).toBeVisible();
  await page.getByRole('link', { name: 'Week', exact: true }).click();
  const rows = page.locator('.scrolls tbody tr');
  await expect(rows).toHaveCount(1);

  for (let rival = 30; rival < 60; rival++) await addRival(server, `Rival ${rival}`, rival);
  await game.leap(5000);
  await expect(rows).toHaveCount(25);
  await expect(page.getByRole('row', { name: '31 Myself' })).toBeInViewport();
  await page.getByRole('button', { name: 'Around me' }).click();
  await expect(rows.first()).toContainText('7Rival 53');
  await page.getByRole('button', { name: 'Previous page' }).click();
  await expect(rows.first()).toContainText('1Rival 59');

  await server.stop();
  await page.getByRole('button', { name: 'Next page' }).click();
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await server.start();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(rows).toHaveCount(6);

  await page.getByRole('button', { name: 'The week before' }).click();
  await expect(page.getByText('There are no scores for that date')).toBeVisible();
});

test('an unknown page, game or variant says so', async ({ page, server }) => {
  for (const [path, words] of [
    ['/nowhere', 'no page at this address'],
    ['/play/chess', 'no page at this address'],
    ['/play/printers?variant=blitz', 'no variant "blitz"'],
  ]) {
    await page.goto(server.url + path);
    await expect(page.getByRole('alert')).toContainText(words);
  }
});

test('the API page works under the content policy', async ({ page, server }) => {
  await page.goto(`${server.url}/api/docs`);
  await expect(page.getByText('Submit a run.')).toBeVisible();
});
