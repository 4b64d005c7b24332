import { expect } from 'playwright/test';
import { PrintersDriver } from '../scripts/lib/printers-driver.ts';
import { getJson, giveUp, readBoard, readOutbox, startGame, test, upgradedClient, verdict } from './fixtures.ts';

async function expectOneRun(server, score) {
  const { entries } = await readBoard(server);
  expect(entries).toMatchObject([{ score }]);
  const { recentRuns } = await getJson(server, `/players/${entries[0].player.id}`);
  expect(recentRuns).toHaveLength(1);
  return recentRuns[0];
}

test('a tampered submission is refused with the reason, and reaches no board', async ({ page, game, server }) => {
  await page.route('**/api/runs', (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), score: 70_000 } }),
  );
  await game.passUntilStep(30);
  await giveUp(page, game);
  await expect(verdict(page)).toContainText('RefusedThese inputs score 30, not 70000.');
  expect((await readBoard(server)).total).toBe(0);
});

test('with the server down the game is playable and marked unranked, and the next run is ranked again', async ({
  page,
  server,
}) => {
  const game = await PrintersDriver.open(page, server);
  await game.phase();
  await server.stop();
  await game.start();
  await expect(page.getByText('Unranked')).toBeVisible();
  await game.passUntilStep(30);
  await giveUp(page, game);
  await expect(verdict(page)).toContainText('Unranked');

  await server.start();
  await game.start('Enter');
  await game.passUntilStep(20);
  await giveUp(page, game);
  await expect(verdict(page)).toContainText('Verified');
  await expectOneRun(server, 20);
  // The longer, unranked run does not stand in the way of a best that the board agrees with.
  await expect(page.getByText('Your best is')).toHaveCount(0);
});

test('with no answer in two seconds, the run says that it is unranked before it begins', async ({ page, server }) => {
  await page.route('**/api/players', () => {});
  const game = await PrintersDriver.open(page, server);
  await game.phase();
  await page.keyboard.press('ArrowUp');
  await game.pass(1900);
  await expect(page.getByText('Unranked')).toHaveCount(0);
  await game.pass(300);
  await expect(page.getByText('The server is not answering')).toBeVisible();
  expect(await game.phase()).toBe('counting-in');
  await game.pass(1000);
  expect(await game.phase()).toBe('playing');
});

test('a run that meets a 503 and then no server outlasts a reload, is sent by itself, and appears once', {
  tag: '@main',
}, async ({ page, game, server }) => {
  await page.route('**/api/runs', (route) => route.fulfill({ status: 503, body: 'Service Unavailable' }));
  await game.passUntilStep(30);
  await giveUp(page, game);
  await expect(verdict(page)).toContainText('Waiting to be sent');

  await page.route('**/api/runs', (route) => route.abort());
  await page.reload();
  await expect(page.getByText('1 run is waiting to be sent')).toBeVisible();
  await page.unrouteAll();
  await game.pass(1000);
  await expect(page.getByText('verified. It was a personal best. Your best now holds rank 1.')).toBeVisible();
  await expectOneRun(server, 30);
  expect(await readOutbox(page)).toEqual([]);
});

test('when the answer to a stored run is lost, the retry succeeds with the same id', async ({ page, game, server }) => {
  const answers = [];
  await page.route('**/api/runs', async (route) => {
    const response = await route.fetch();
    answers.push([response.status(), (await response.json()).id]);
    await (answers.length === 1 ? route.abort() : route.fulfill({ response }));
  });
  await game.passUntilStep(30);
  await giveUp(page, game);
  await expect(async () => {
    await game.pass(500);
    expect(await verdict(page).textContent()).toContain('Verified');
  }).toPass();
  const { id } = await expectOneRun(server, 30);
  expect(answers).toEqual([
    [201, id],
    [200, id],
  ]);
});

test('when the server is upgraded under an open tab, its run is accepted, and the next loads the new client', async ({
  page,
  game,
  server,
}) => {
  await game.passUntilStep(20);
  await server.stop();
  await server.start(upgradedClient());
  await game.passUntilStep(40);
  await giveUp(page, game);
  await expect(verdict(page)).toContainText('Verified');

  await Promise.all([page.waitForEvent('load'), page.keyboard.press('Enter')]);
  await expect(page.locator('script[type="module"]')).toHaveAttribute('src', /^\/assets\/new-index/);
  await game.start();
  await expect(page.locator('main.play')).toHaveAttribute('data-ranked', 'true');
});

test('on plain HTTP on an office network, a run is ranked and its link can be copied', async ({ page, server }) => {
  server.url = server.url.replace('127.0.0.1', 'office.test');
  // As Safari does, it copies only what is selected.
  await page.addInitScript(() => {
    document.execCommand = () => {
      const { value = '', selectionStart, selectionEnd } = document.activeElement;
      window.copied = value.slice(selectionStart, selectionEnd);
      return window.copied !== '' && Document.prototype.execCommand.call(document, 'copy');
    };
  });
  const game = await startGame(page, server);
  expect(await page.evaluate('isSecureContext')).toBe(false);
  await game.passUntilStep(30);
  await giveUp(page, game);
  await expect(verdict(page)).toContainText('Verified');
  await page.getByRole('button', { name: 'Copy a link to share' }).click();
  await expect(page.getByText('Copied.')).toBeVisible();
  expect(await page.evaluate('copied')).toContain(`${server.url}/runs/`);
});

test('a run that is under way when its tab closes reaches the server', async ({ page, game, server }) => {
  await page.evaluate(() => {
    const send = window.fetch;
    window.fetch = (path, options) => {
      if (path === '/api/runs') localStorage.setItem('keepalive', options.keepalive);
      return send(path, options);
    };
  });
  await game.passUntilStep(30);
  const other = await page.context().newPage();
  await other.goto(`${server.url}/favicon.svg`);
  await page.close({ runBeforeUnload: true });
  await expect.poll(async () => (await readBoard(server)).entries).toMatchObject([{ score: 30 }]);
  expect(await other.evaluate(() => localStorage.getItem('keepalive'))).toBe('true');
});
