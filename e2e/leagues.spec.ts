import { ROUND_GRACE_MS } from '@out-of-order/protocol';
import jsQR from 'jsqr';
import { expect } from 'playwright/test';
import UPNG from 'upng-js';
import { GameDriver } from '../scripts/lib/game-driver.ts';
import { HOUR_MS, OfficeLeague } from '../scripts/lib/office-league.ts';
import { button, callAs, copyWith, downloaded, giveUp, remember, test, verdict } from './fixtures.ts';

const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

const link = (page, name) => page.getByRole('link', { name });
const rowsOf = (page) => page.locator('.league-table tbody tr');

/** Lets a page's clock run, a refresh at a time, until something shows. */
async function until(game, locator, stepMs = 1000) {
  await expect(async () => {
    await game.leap(stepMs);
    await expect(locator).toBeVisible({ timeout: 150 });
  }).toPass({ intervals: [0], timeout: 30_000 });
}

/** Reads a QR code from the pixels on the screen, as a camera would. */
async function scan(locator) {
  const picture = UPNG.decode(new Uint8Array(await locator.screenshot()).buffer);
  return jsQR(new Uint8ClampedArray(UPNG.toRGBA8(picture)[0]), picture.width, picture.height)?.data;
}

async function standStill(page, game, ms) {
  await game.start('Enter');
  for (let left = ms; left > 0; left -= 250) await game.leap(250);
  await giveUp(page, game);
  await expect(verdict(page)).toContainText('Verified');
}

async function inRound(page, server, index = 0) {
  const office = await (await new OfficeLeague(server).found('Third Floor', ['Ada', 'Ben'])).startTournament();
  const round = office.tournament.rounds[index];
  server.pass(Date.parse(round.opensAt) - server.now().getTime());
  await remember(page, server, { player: office.owner });
  const path = `/play/${round.game}?round=${round.id}`;
  const taken = async () => (await callAs(office.owner, server, 'GET', `/rounds/${round.id}`)).taken;
  return { office, round, path, taken, game: await GameDriver.open(page, server, path) };
}

test('a league is made, a Full Day starts, a colleague joins from the TV, and the winner is pasted into a chat', async ({
  page,
  server,
  newVisitor,
}) => {
  test.slow();
  const ada = await GameDriver.open(page, server, '/');
  await link(page, 'Leagues').click();
  await page.getByLabel('Make a league').fill('Third Floor');
  await page.keyboard.press('Enter');
  await page.getByLabel('Your name').fill('Ada');
  await button(page, 'Save').click();
  await button(page, 'Start a tournament').click();
  await page.getByRole('button', { name: 'Full Day' }).click();
  await expect(link(page, 'Play round 1')).toBeVisible();

  const screen = await newVisitor({ viewport: { width: 1280, height: 720 } });
  const tv = await GameDriver.open(screen, server, new URL(await copyWith(page, 'Copy TV link')).pathname);
  await expect(screen.locator('.tv-status')).toContainText('Round 1 of 3');
  const phone = await newVisitor(PHONE);
  const invitation = new URL(await scan(screen.locator('.tv-code')));
  expect(invitation.origin).toBe(server.url);
  const ben = await GameDriver.open(phone, server, invitation.pathname);
  await button(phone, 'Join').tap();
  await phone.getByLabel('Your name').fill('=Ben');
  await button(phone, 'Save').tap();
  await until(tv, rowsOf(screen).filter({ hasText: '=Ben' }));

  await link(page, 'Play round 1').click();
  await expect(page.getByText('Starting spends one of your 3 tries')).toBeVisible();
  await standStill(page, ada, 1000);
  await until(tv, screen.locator('tr[data-rank="1"]', { hasText: 'Ada' }));
  await link(phone, 'Play round 1').tap();
  await phone.locator('.round-briefing').waitFor();
  await standStill(phone, ben, 2000);
  await expect(phone.getByText('You passed Ada!')).toBeVisible();
  await until(tv, screen.locator('tr[data-rank="1"]', { hasText: '=Ben' }));

  // The TV outlasts the server.
  await server.stop();
  await until(tv, screen.getByText('Reconnecting…'));
  await server.start();
  server.pass(8 * HOUR_MS);
  await until(tv, screen.locator('.tv-winner', { hasText: '=Ben wins!' }));
  await until(tv, screen.getByRole('img', { name: '1 tournament won' }), 4000);
  await until(tv, screen.locator('.replay .stopwatch'), 4000);
  await expect(screen.locator('.tv-best')).toContainText('=Ben');

  await link(page, 'Standings').click();
  await expect(page.getByText('=Ben wins!')).toBeVisible();
  expect(await copyWith(page, 'Copy standings')).toBe(
    '🏆 Third Floor · Full Day: final standings\n🥇 =Ben · 10 points\n🥈 Ada · 8 points',
  );
  expect(await downloaded(page, 'Download')).toContain("\r\n1,'=Ben,10,10,0:0");
  await button(page, 'Round 1').click();
  await rowsOf(page).first().getByRole('link').click();
  await expect(page.locator('.deck')).toContainText('=Ben');
});

test('a try is spent only on purpose, once for a lost answer, and is never begun again', async ({ page, server }) => {
  const { game, taken } = await inRound(page, server);
  await page.locator('.round-briefing').waitFor();
  await page.locator('.touch-surface').dispatchEvent('pointerdown');
  for (const key of ['ArrowUp', 'KeyR']) await page.keyboard.press(key);
  await game.pass(100);
  expect([await game.phase(), await taken()]).toEqual(['ready', []]);

  await page.route('**/api/tickets', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.getByRole('button', { name: 'Start try 1' }).dblclick();
  await expect(page.getByRole('alert')).toHaveText('The server is not answering.');
  await page.reload();
  await expect(page.getByText('This try never began')).toBeVisible();
  await standStill(page, game, 500);
  expect(await taken()).toEqual([{ try: 1, score: expect.any(Number) }]);
  await expect(page.locator('a[href^="/runs/"]')).toHaveCount(0);

  await page.keyboard.press('Enter');
  await game.pass(100);
  await expect(page.getByText('Starting spends one of your 2 tries')).toBeVisible();
  await game.start('Enter');
  await page.reload();
  await expect(page.getByRole('button', { name: 'Start try 3' })).toBeVisible();
  expect(await page.evaluate(() => localStorage.getItem('out-of-order.bests') ?? '{}')).toBe('{}');
});

test('a turn-based try is saved from its ticket on, and is handed in before the grace ends', async ({
  page,
  server,
}) => {
  const { office, round, game, taken } = await inRound(page, server, 1);
  await page.getByRole('button', { name: 'Start try 1' }).click();
  await game.leapUntil('playing');
  await page.reload();
  await page.getByRole('button', { name: 'Continue' }).click();
  await game.leapUntil('playing');

  await callAs(office.owner, server, 'POST', `/rounds/${round.id}/close`);
  await until(game, page.getByRole('timer').filter({ hasText: 'Ends in' }), 5000);
  const { closesAt } = await callAs(office.owner, server, 'GET', `/rounds/${round.id}`);
  await game.leap(Date.parse(closesAt) + ROUND_GRACE_MS - server.now().getTime() - 8000);
  await game.leapUntil('results');
  await expect(verdict(page)).toContainText('Verified');
  expect(await taken()).toEqual([{ try: 1, score: expect.any(Number) }]);
});

test("the league's page leads back to a saved try, and hands it in at the deadline", async ({ page, server }) => {
  const { office, round, game, taken } = await inRound(page, server, 1);
  await page.getByRole('button', { name: 'Start try 1' }).click();
  await game.leapUntil('playing');
  await page.goto(`${server.url}/leagues/${office.league.id}`);
  await expect(link(page, 'Continue round 2')).toBeVisible();
  await game.leap(Date.parse(round.closesAt) + ROUND_GRACE_MS - server.now().getTime() - 7000);
  await expect.poll(taken).toEqual([{ try: 1, score: expect.any(Number) }]);
  await until(game, link(page, 'Play round 3'));
});

test('a try in a tournament that is deleted meanwhile says so, and offers no other', async ({ page, server }) => {
  const { office, game } = await inRound(page, server);
  await page.locator('.round-briefing').waitFor();
  await game.start('Enter');
  await callAs(office.owner, server, 'DELETE', `/tournaments/${office.tournament.id}`);
  await giveUp(page, game);
  await expect(verdict(page)).toContainText('This tournament has been deleted');
  await expect(page.getByRole('button', { name: 'Try again' })).toHaveCount(0);
});

test('an owner sets rounds in their own zone across a change of the clocks, and a member reads them in theirs', async ({
  server,
  newVisitor,
}) => {
  const office = await new OfficeLeague(server).found('Third Floor', ['Ada', 'Ben']);
  const [lisbon, seoul] = [
    await newVisitor({ timezoneId: 'Europe/Lisbon' }),
    await newVisitor({ timezoneId: 'Asia/Seoul' }),
  ];
  await remember(lisbon, server, { player: office.owner });
  await GameDriver.open(lisbon, server, `/leagues/${office.league.id}`);
  await button(lisbon, 'Start a tournament').click();
  await link(lisbon, 'Set the rounds myself').click();
  await lisbon.getByLabel('Opens').fill('2030-03-30T23:00');
  await lisbon.getByLabel('Closes').fill('2030-03-31T01:30');
  await expect(lisbon.getByRole('alert')).toContainText('does not exist');
  await lisbon.getByLabel('Closes').fill('2030-03-31T03:00');
  await expect(lisbon.getByText('Lasts 3 h.')).toBeVisible();
  await button(lisbon, 'Add a round').click();
  await lisbon.route('**/tournaments', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(lisbon, 'Start it').click();
  await lisbon.getByRole('alert').waitFor();
  await button(lisbon, 'Start it').click();
  await expect(lisbon.locator('.round-line')).toContainText([
    /Sat, Mar 30, 11:00\sPM GMT/,
    /Sun, Mar 31, 3:00\sAM GMT\+1/,
  ]);
  expect((await callAs(office.owner, server, 'GET', `/leagues/${office.league.id}`)).tournaments).toHaveLength(1);

  await remember(seoul, server, { player: office.members[1] });
  await GameDriver.open(seoul, server, `/leagues/${office.league.id}`);
  await expect(seoul.locator('.round-line')).toContainText([
    /Sun, Mar 31, 8:00\sAM GMT\+9/,
    /Sun, Mar 31, 11:00\sAM GMT\+9/,
  ]);
});

test("an owner's changes reach the members and the TV", async ({ page, server, newVisitor }) => {
  const { league, members } = await new OfficeLeague(server).found('Third Floor', ['Ada', 'Ben', 'Cat']);
  const [screen, bens] = [await newVisitor(), await newVisitor()];
  const tv = await GameDriver.open(screen, server, `/tv/${league.tvKey}`);
  await remember(bens, server, { player: members[1] });
  const ben = await GameDriver.open(bens, server, `/join/${league.code.toLowerCase()}`);
  await remember(page, server, { player: members[0] });
  await GameDriver.open(page, server, `/leagues/${league.id}?tab=manage`);
  const confirm = (name) => page.getByRole('dialog').getByRole('button', { name, exact: true }).click();

  await page.getByLabel('The TV shows the code').uncheck();
  await button(page, 'Rename the league').click();
  await page.getByLabel('League’s name').fill('<b>Top</b> Floor');
  await confirm('Save');
  await until(tv, screen.getByRole('heading', { name: '<b>Top</b> Floor' }));
  await expect(screen.locator('.tv-code')).toHaveCount(0);
  await button(page, 'Replace the TV link').click();
  await confirm('Replace it');
  await until(tv, screen.getByText('This TV link no longer works'));

  await link(page, 'Members').click();
  for (const [name, deed] of [
    ['Ben', 'Remove'],
    ['Cat', 'Hand over'],
  ]) {
    await button(page, `Manage ${name}`).click();
    await button(page, deed).click();
    await confirm(deed);
  }
  await until(ben, bens.getByText('No such league'));
  await expect(page.locator('.members li')).toHaveText(['Ada', 'CatOwner']);
  await link(page, 'Manage').click();
  await button(page, 'Leave the league').click();
  await confirm('Leave the league');
  await expect(page.getByText('Only its members see it.')).toBeVisible();
});
