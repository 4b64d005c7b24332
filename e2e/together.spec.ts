import { everyStep, seconds } from '@out-of-order/engine';
import { DASH, DOWN, LEFT, RIGHT, UP } from '@out-of-order/games/printers';
import { expect } from 'playwright/test';
import { GameDriver, SKIP_DRAWING } from '../scripts/lib/game-driver.ts';
import { ManualTicker } from '../scripts/lib/manual-ticker.ts';
import { RoomBot } from '../scripts/lib/room-bot.ts';
import { SlowNetwork } from '../scripts/lib/slow-network.ts';
import { addRival, button, callAs, copyWith, getJson, giveUp, readOutbox, recall, test, verdict } from './fixtures.ts';
import { HeldRoom } from './together/room.ts';

const SHIFT = 'career-post-room-morning';
const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

const teamBoard = (server, variant, seats) =>
  getJson(server, `/boards/printers/${variant}?rules=current&seats=${seats}`);
/** What each seat ever held, but for standing still and giving up. */
const heldIn = ({ seats }) => seats.map((log) => [...new Set(everyStep(log))].filter((input) => input % 255 !== 0));

test('two on a keyboard and one on a gamepad press to join, and their run is ranked once the network is back', async ({
  page,
  server,
}) => {
  await page.addInitScript(() => {
    window.pad = { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [window.pad];
  });
  const game = await GameDriver.open(page, server, '/together/here');
  const holdOnPad = async (index, pressed) => {
    await page.evaluate(([at, is]) => Object.assign(window.pad.buttons[at], { pressed: is }), [index, pressed]);
    await game.pass(50);
  };
  await expect(page.getByText('It takes two to start')).toBeVisible();
  await game.pass(50);
  const level = page.getByLabel('Level', { exact: true });
  await level.dispatchEvent('pointerdown');
  await level.focus();
  await level.selectOption('overtime');
  for (const key of ['KeyW', 'KeyW', 'ArrowUp']) await page.keyboard.press(key);
  for (const pressed of [true, false]) await holdOnPad(0, pressed);
  await expect(page.locator('.lobby-seats bdi')).toHaveText(['WASD', 'Arrows', 'Pad 1']);
  await expect(page.locator('.lobby-seats [role="status"]')).toHaveText(['Dash: Space', 'Dash: Enter', 'Dash: A']);
  await level.selectOption(SHIFT);
  await expect(page.getByText('Dash:')).toHaveCount(0);
  await level.selectOption('overtime');
  await page.locator('.lobby-go').click();
  await page.locator('main.play').waitFor();
  await game.start('Enter');

  for (const key of ['KeyA', 'ArrowRight']) await page.keyboard.down(key);
  await holdOnPad(13, true);
  await page.keyboard.press('Enter');
  await game.pass(200);
  await page.context().setOffline(true);
  await giveUp(page, game);
  expect(await readOutbox(page)).toHaveLength(1);
  await page.context().setOffline(false);
  await expect(verdict(page)).toContainText('Verified');

  const { entries } = await teamBoard(server, 'overtime', 3);
  expect(entries).toMatchObject([{ hasGuests: true, player: { id: (await recall(page, 'player')).id } }]);
  const replay = await getJson(server, `/runs/${entries[0].run}/replay`);
  expect(heldIn(replay)).toEqual([[LEFT], [RIGHT, DASH], [DOWN]]);
});

test('four join by a link, play a shift across a slow network, one reloads, and anyone can watch their ranked run', {
  tag: '@alone',
}, async ({ server, newVisitor }) => {
  const network = await SlowNetwork.before(server.url, { roundTripMs: 150, jitterMs: 50 });
  // The pages may ask no other address than this.
  server.url = network.url;
  const visit = async (url, options = { viewport: { width: 640, height: 400 } }) => {
    const page = await newVisitor(options);
    await page.addInitScript(SKIP_DRAWING);
    await page.goto(url);
    return page;
  };
  const host = await visit(`${network.url}/together`);
  await host.getByRole('button', { name: 'Make a room' }).click();
  await host.waitForURL(/rooms/);
  const team = [host];
  for (const options of [undefined, undefined, PHONE]) {
    team.push(await visit(host.url(), options));
    await expect(host.locator('.lobby-seats bdi')).toHaveCount(team.length);
  }
  const [, reloader, , phone] = team;
  const names = await host.locator('.lobby-seats bdi').allTextContents();
  for (const page of team) await button(page, 'Ready').click();
  const ownTag = (page) => page.locator('[data-phase="playing"] .seat-tag[data-you]');
  for (const [seat, page] of team.entries()) await expect(ownTag(page)).toHaveAttribute('data-seat', String(seat));

  await host.keyboard.down('ArrowLeft');
  await team[2].keyboard.down('ArrowDown');
  await button(phone, 'Help!').tap();
  await expect(host.getByRole('status').filter({ hasText: '4: Help!' })).toBeAttached();
  const touches = await phone.context().newCDPSession(phone);
  await touches.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 200, y: 400 }] });
  await touches.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x: 260, y: 400 }] });
  await reloader.reload();
  await expect(ownTag(reloader)).toHaveAttribute('data-seat', '1');
  await reloader.keyboard.down('ArrowUp');
  await host.goBack();
  await host.locator('.join-form').waitFor();
  await host.goForward();
  await expect(ownTag(host)).toHaveAttribute('data-seat', '0');

  await touches.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  for (const page of team) {
    await button(page, 'Give up or leave').click();
    await button(page, 'Give up').click();
  }
  for (const page of team) await expect(verdict(page)).toContainText('Verified');
  await expect(host.locator('.results tbody a')).toHaveCount(5);
  await expect(host.locator('.results a:not([target])')).toHaveAccessibleName('Leave the room');
  const { entries } = await teamBoard(server, SHIFT, 4);
  expect(entries.map(({ rank, players }) => [rank, players.map(({ name }) => name)])).toEqual([[1, names]]);
  const replay = await getJson(server, `/runs/${entries[0].run}/replay`);
  expect(heldIn(replay)).toEqual([[LEFT], [UP], [DOWN], [expect.any(Number)]]);

  for (const page of team) await page.context().close();
  const stranger = await visit(`${network.url}/boards/printers/${SHIFT}?seats=4`);
  await stranger.locator('tbody a[href^="/runs/"]').click();
  await expect(stranger.locator('.seat-tag')).toHaveCount(4);
  for (const name of names) await expect(stranger.getByRole('heading')).toContainText(name);
  network.close();
});

test.describe('between runs', () => {
  test.use({ ticker: new ManualTicker() });

  test('a shift that runs its course can be shared, and whoever is left alone is led to the lobby, and stays there', async ({
    page,
    server,
  }) => {
    const room = await new HeldRoom(page, server, await GameDriver.open(page, server, '/together')).make();
    await room.invite(await addRival(server, 'Ada', 10));
    await copyWith(page, 'Copy link');
    await room.start();
    // Nobody repairs anything, so the queue fills.
    await room.pass(seconds(60));
    await room.passUntil('.results tbody');
    const [{ run }] = (await teamBoard(server, SHIFT, 2)).entries;
    await expect(page.locator('.results h2')).toHaveText('Buried in paperwork');
    expect(await page.locator('.notice').count()).toBe(0);
    expect(await copyWith(page, 'Share')).toContain(`Can you beat that? ${server.url}/runs/${run}`);

    room.dismissFriends();
    await room.passUntil('.readiness > :only-child');
    await button(page, 'Invite').click();
    await room.passUntil('.room-code');
    await page.reload();
    await room.passUntil('.room-code');
    await room.pass(seconds(1));
    await expect(page.locator('.room-code')).toBeVisible();
  });

  test('a double click acts once, and the results mark only the team that has just played', async ({
    page,
    server,
  }) => {
    const rivals = [];
    for (const name of ['Ada', 'Ben', 'Cy']) rivals.push(await addRival(server, name, 10));
    const room = await new HeldRoom(page, server, await GameDriver.open(page, server, '/together')).make();
    // The room answers between the two clicks.
    const clickTwice = async (name) => {
      await button(page, name).hover();
      for (const clickCount of [1, 2]) {
        await page.mouse.down({ clickCount });
        await page.mouse.up({ clickCount });
        await room.pass(seconds(0.5));
      }
    };
    const play = async () => {
      await room.start();
      await room.proposeGivingUp();
      await page.keyboard.press('Escape');
      await room.giveUp();
      await room.passUntil('.readiness > :only-child');
    };
    await clickTwice('Ready');
    await expect(page.locator('.lobby-go')).toHaveText('Waiting for a friend or a bot');
    await page.locator('.lobby-go').click();
    await room.invite(rivals[0], rivals[1]);
    await clickTwice('Free seat 2');
    await expect(page.locator('.lobby-seats bdi')).toHaveText([/./, 'Ben']);

    await play();
    await button(page, 'Invite').click();
    await room.passUntil('.room-code');
    await room.invite(rivals[2]);
    await play();
    await expect(page.locator('.results tbody tr')).toHaveCount(2);
    await expect(page.locator('.results tr[aria-current]')).toHaveText([/Cy/]);
  });

  test('a player whose seat the host frees is told, and can take a bot’s', async ({ page, server }) => {
    const host = await addRival(server, 'Ada', 10);
    const { code } = await callAs(host, server, 'POST', '/rooms', { game: 'printers', variant: SHIFT });
    const { client } = new RoomBot(server.url, code, host.token);
    await expect.poll(() => client.isLinked.value).toBe(true);
    const room = new HeldRoom(page, server, await GameDriver.open(page, server, `/rooms/${code}`));
    await room.passUntil('.lobby-seats [aria-current]');

    client.send({ type: 'free', seat: 1 });
    for (let bots = 0; bots < 3; bots++) client.send({ type: 'add-bot' });
    await room.passUntil('.lobby-seats > .card:nth-child(4)');
    await expect(page.getByText('Your seat has been freed')).toBeVisible();
    await button(page, 'Take a seat').click();
    await room.passUntil('.lobby-seats > [aria-current]:nth-child(4)');
    client.leave();
  });
});
