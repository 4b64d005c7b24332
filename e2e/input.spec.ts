import { DOWN, LEFT, RIGHT, UP } from '@out-of-order/games/printers';
import { expect } from 'playwright/test';
import { acceptedInputs, startGame, test } from './fixtures.ts';

const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

test('pitfall: a direction pressed during a pause is not recorded, and the pause hides the floor', async ({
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

test('pitfall: a hidden tab or a frame of two seconds pauses the game, with no burst of steps after', async ({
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

test('pitfall: a key let go in another window is not held for ever', async ({ page, game, server }) => {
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

test('pitfall: WASD works by position on AZERTY and Dvorak, with Caps Lock, and with a Korean input method', async ({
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

test('pitfall: a tap between two steps counts, and of Left and Right the later wins', async ({
  page,
  game,
  server,
}) => {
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

test('pitfall: arrows and Space do not scroll a small window', async ({ page, server }) => {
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
