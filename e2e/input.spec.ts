import { DOWN, LEFT, RIGHT, UP } from '@out-of-order/games/printers';
import { expect } from 'playwright/test';
import { PrintersDriver } from '../scripts/lib/printers-driver.ts';
import { acceptedInputs, button, giveUp, recall, startGame, test } from './fixtures.ts';

const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

test('a direction pressed during a pause is not recorded, and the pause hides the floor', async ({
  page,
  game,
  server,
}) => {
  await game.passUntilStep(20);
  await page.keyboard.press('KeyP');
  await expect(page.locator('canvas')).toBeHidden();
  await page.keyboard.press('ArrowLeft');
  await game.pass(1000);
  await page.keyboard.press('KeyP');
  await game.passUntilStep(40);
  expect(await acceptedInputs(page, game, server)).toEqual([[0, 40]]);
});

test('a hidden tab or a frame of two seconds pauses the game, with no burst of steps after', async ({
  page,
  game,
  server,
}) => {
  await game.passUntilStep(20);
  await setHidden(page, true);
  await page.clock.fastForward(60_000);
  await setHidden(page, false);
  await game.pass(100);
  expect(await game.phase()).toBe('paused');

  await page.keyboard.press('Escape');
  await game.passUntil('playing');
  expect(await game.step()).toBe(20);
  await game.passUntilStep(40);
  await page.clock.fastForward(2000);
  await game.pass(100);
  expect(await game.phase()).toBe('paused');
  expect(await acceptedInputs(page, game, server)).toEqual([[0, 40]]);
});

test('a key let go in another window is not held for ever', async ({ page, game, server }) => {
  await page.keyboard.down('ArrowRight');
  await game.passUntilStep(10);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await page.getByRole('button', { name: 'Resume' }).click();
  await game.passUntilStep(30);
  expect(await acceptedInputs(page, game, server)).toEqual([
    [RIGHT, 10],
    [0, 20],
  ]);
});

test('WASD works by position on AZERTY and Dvorak, with Caps Lock, and with a Korean input method', async ({
  page,
  game,
  server,
}) => {
  const devtools = await page.context().newCDPSession(page);
  const keys = [
    { code: 'KeyW', key: 'z' },
    { code: 'KeyS', key: 'o' },
    { code: 'KeyA', key: 'A' },
    { code: 'KeyD', key: 'Process', windowsVirtualKeyCode: 229 },
    { code: 'KeyZ', key: 'w' },
  ];
  for (const [index, key] of keys.entries()) {
    await devtools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', ...key });
    await game.passUntilStep(5 * (index + 1));
    await devtools.send('Input.dispatchKeyEvent', { type: 'keyUp', ...key });
  }
  expect(await acceptedInputs(page, game, server)).toEqual([UP, DOWN, LEFT, RIGHT, 0].map((input) => [input, 5]));
});

test('a tap between two steps counts, and of Left and Right the later wins', async ({ page, game, server }) => {
  await page.keyboard.press('ArrowUp');
  await game.passUntilStep(5);
  await page.keyboard.down('ArrowLeft');
  await page.keyboard.down('ArrowRight');
  await game.passUntilStep(10);
  await page.keyboard.up('ArrowRight');
  await game.passUntilStep(15);
  expect(await acceptedInputs(page, game, server)).toEqual([
    [UP, 1],
    [0, 4],
    [RIGHT, 5],
    [LEFT, 5],
  ]);
});

test('a key that is held while the screen is turned keeps its way on the screen', async ({ page, game, server }) => {
  await page.keyboard.down('ArrowUp');
  for (const [width, height] of [
    [390, 664],
    [664, 390],
  ]) {
    await game.pass(100);
    await game.resize({ width, height });
  }
  await game.pass(100);
  expect((await acceptedInputs(page, game, server)).map(([input]) => input)).toEqual([UP, UP | LEFT, UP]);
});

test('arrows and Space do not scroll a small window', async ({ page, server }) => {
  await page.setViewportSize({ width: 320, height: 200 });
  await startGame(page, server);
  await page.evaluate(() => {
    window.prevented = [];
    addEventListener('keydown', (event) => window.prevented.push(event.defaultPrevented));
  });
  for (const key of ['ArrowDown', 'ArrowRight', 'Space']) await page.keyboard.press(key);
  expect(await page.evaluate(() => window.prevented)).toEqual([true, true, true]);
  const overflow = () => [
    document.documentElement.scrollWidth - innerWidth,
    document.documentElement.scrollHeight - innerHeight,
    scrollX,
    scrollY,
  ];
  expect(await page.evaluate(overflow)).toEqual([0, 0, 0, 0]);
});

test('after a click on Mute, Space starts the game and leaves the sound as it is', async ({ page, server }) => {
  for (const path of ['/', '/play/printers']) {
    await page.goto(server.url + path);
    await button(page, 'Mute').click();
    const isMuted = await recall(page, 'muted');
    await page.keyboard.press('Space');
    await page.locator(path === '/' ? '.briefing' : 'main.play[data-ranked]').waitFor();
    expect(await recall(page, 'muted')).toBe(isMuted);
  }
});

test('Space still presses a button that Tab has reached', async ({ page, server }) => {
  await PrintersDriver.open(page, server, '/');
  await button(page, 'Mute').click();
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  await expect(button(page, 'Mute')).toHaveAttribute('aria-pressed', 'false');
  await expect(page.locator('main.title')).toBeVisible();
});

test('Space or R that is held as a run ends leaves the results up, and a new press plays again', async ({
  page,
  game,
}) => {
  for (const key of ['Space', 'KeyR']) {
    await game.passUntilStep(10);
    await page.keyboard.down(key);
    await giveUp(page, game);
    await expect(page.getByRole('button', { name: 'Play again' })).toBeFocused();
    // A second `down` is a repeat.
    await page.keyboard.down(key);
    await page.keyboard.up(key);
    await game.pass(100);
    expect(await game.phase()).toBe('results');
    await game.start(key);
  }
});

test('Space that is tapped on as a run ends leaves the results up, and after a break plays again', async ({
  page,
  game,
}) => {
  await game.passUntilStep(10);
  await page.keyboard.press('KeyP');
  await page.keyboard.press('KeyG');
  for (let tap = 0; tap < 20; tap++) {
    await page.keyboard.press('Space');
    await game.leap(200);
  }
  expect(await game.phase()).toBe('results');
  await game.leap(250);
  await page.keyboard.press('Space');
  await expect(page.locator('main.play')).not.toHaveAttribute('data-phase', 'results');
});

test('on the title screen the arrows move the focus, and start no run', async ({ page, server }) => {
  await PrintersDriver.open(page, server, '/');
  const play = page.getByRole('button', { name: /^Play/ });
  await expect(play).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('link', { name: /^Levels/ })).toBeFocused();
  await page.keyboard.press('ArrowLeft');
  await expect(play).toBeFocused();
  await expect(page).toHaveURL(`${server.url}/`);
});

test('the letters of shortcuts can be typed in a name', async ({ page, game }) => {
  await game.passUntilStep(10);
  await giveUp(page, game);
  await page.getByLabel('Your name').click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type('mr pg');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('row', { name: 'You' })).toContainText('mr pg');
  expect([await game.phase(), await recall(page, 'muted')]).toEqual(['results', null]);
});
