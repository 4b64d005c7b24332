import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect } from 'playwright/test';
import { holdBackThree } from '../bench/hold-back-three.ts';
import { BuiltServer } from '../scripts/lib/built-server.ts';
import { SKIP_DRAWING } from '../scripts/lib/game-driver.ts';
import { OfficeLeague } from '../scripts/lib/office-league.ts';
import { addRival, button, callAs, giveUp, remember, SEED, standFor, startGame, test, verdict } from './fixtures.ts';

test('a board has a podium, a percentile and a search, for the world and for a league', async ({ page, server }) => {
  const { members } = await new OfficeLeague(server).found('Third Floor', ['Ada', 'Ben Hur', 'Cat', 'Dot']);
  const [ada, ben, cat] = members;
  for (let index = 0; index < 30; index++) await addRival(server, `Clerk ${index}`, 900 - 10 * index);
  await standFor(server, ben, 600);
  await standFor(server, cat, 60);
  await remember(page, server, { player: ada });
  const game = await startGame(page, server);
  await game.pass(2000);
  await giveUp(page, game);
  await expect(page.locator('.overtaking')).toHaveText('Third Floor: You passed Cat! Next is Ben Hur, with 0:10.00.');

  await page.getByRole('link', { name: 'Leaderboard' }).click();
  const podium = page.getByRole('list', { name: 'The top three' }).getByRole('listitem');
  await expect(podium).toContainText(['Clerk 0', 'Clerk 1', 'Clerk 2']);
  await expect(page.locator('.own-standing')).toHaveText('32 of 330:10.00 takes place 31.');
  const marked = page.locator('.scrolls tr[aria-current]');
  async function find(typed, name) {
    await button(page, 'Find a player').click();
    await page.getByRole('textbox').fill(typed);
    await button(page, name).click();
  }
  await find(' ben h', 'Ben Hur');
  await expect(marked).toContainText('31Ben Hur');
  await expect(podium).toContainText(['Clerk 0', 'Clerk 1', 'Clerk 2']);
  await find('dot', 'Dot');
  await expect(page.getByText('Dot has no score on this board.')).toBeVisible();
  await button(page, 'Close').click();

  await page.getByRole('link', { name: 'Third Floor' }).click();
  await expect(podium).toContainText(['Ben Hur', 'Ada', 'Cat']);
  await page.getByRole('link', { name: 'Week' }).click();
  await expect(page.locator('.own-standing')).toHaveText('2 of 30:10.00 takes place 1.');
  await find('hur', 'Ben Hur');
  await expect(marked).toContainText('1Ben Hur');

  await remember(page, server, { player: ben });
  await page.goBack();
  await expect(page.locator('.own-standing')).toHaveText('Top 34%You are in first place.');
});

test('a bot is ranked, badged and watched among bots, and is not on the people’s board', async ({ page, server }) => {
  await addRival(server, 'Ada', 600);
  const { status: _, ...robo } = await callAs({}, server, 'POST', '/players', { name: 'Robo', bot: true });
  await remember(page, server, { player: robo });
  const game = await startGame(page, server);
  await game.pass(1000);
  await giveUp(page, game);
  await expect(verdict(page)).toContainText('Rank 1 among bots');
  const rows = page.locator('.board-table tbody tr');
  await expect(rows).toContainText(['RoboBot']);

  await page.getByRole('link', { name: 'Leaderboard' }).click();
  await expect(page.getByRole('columnheader', { name: '1 bot' })).toBeVisible();
  await page.getByRole('link', { name: 'People' }).click();
  await expect(rows).toHaveText([/^1Ada0:10/]);
  await page.getByRole('link', { name: 'Bots' }).click();
  await page.getByRole('link', { name: 'Week' }).click();
  await expect(rows).toContainText(['RoboBot']);
  await rows.locator('.score a').click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('RoboBot');
  await expect(page.getByRole('link', { name: 'Leaderboard' })).toHaveAttribute('href', /bots=true/);
});

test("a board's rows are shown before three is loaded, and its scene follows", async ({ page, server }) => {
  await addRival(server, 'Ada', 60);
  await page.addInitScript(SKIP_DRAWING);
  const three = await holdBackThree(page);
  await page.goto(`${server.url}/boards/printers/classic`, { waitUntil: 'commit' });
  await three.asked;
  await expect(page.getByRole('row', { name: 'Ada' })).toBeVisible();
  await expect(page.locator('#stage')).not.toHaveAttribute('data-subject');
  three.release();
  await expect(page.locator('#stage')).toHaveAttribute('data-subject');
});

test('an intranet can frame the TV only if it is named, and links lead to the public address', async ({
  browser,
  server,
}) => {
  const intranet = createServer((request, response) =>
    response
      .setHeader('content-type', 'text/html')
      .end(`<iframe width="900" height="500" src="${request.url.slice(2)}">`),
  );
  await once(intranet.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${intranet.address().port}`;
  const settings = { FRAME_ANCESTORS: origin, PUBLIC_URL: 'https://games.example.com' };
  const welcoming = await new BuiltServer(SEED, { settings }).start();
  const page = await browser.newPage({ reducedMotion: 'reduce' });
  const show = async (host) =>
    page.goto(`${origin}/?${host.url}/tv/${(await new OfficeLeague(host).found('Third Floor', ['Ada'])).league.tvKey}`);
  try {
    await page.addInitScript(SKIP_DRAWING);
    await Promise.all([
      page.waitForEvent('console', (message) => message.text().includes('frame-ancestors')),
      show(server),
    ]);
    await show(welcoming);
    await expect(page.frameLocator('iframe').locator('.tv-code')).toContainText('games.example.com/leagues');
  } finally {
    await page.close();
    await welcoming.destroy();
    intranet.close();
  }
});
