import { DASH, RIGHT, UP } from '@out-of-order/games/printers';
import { expect } from 'playwright/test';
import { GameDriver } from '../scripts/lib/game-driver.ts';
import { PrintersDriver } from '../scripts/lib/printers-driver.ts';
import { getJson, test, verdict } from './fixtures.ts';

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

const tap = (page, name, role = 'button') => page.getByRole(role, { name }).tap();

async function fingersOn(page) {
  const devtools = await page.context().newCDPSession(page);
  return (type, ...points) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
}

async function middleOf(page, name) {
  const { x, y, width, height } = await page.getByRole('button', { name }).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function finish(page, game, server, board) {
  await tap(page, 'Pause');
  await tap(page, 'Give up');
  await game.leapUntil('results');
  await expect(verdict(page)).toContainText('Verified · Rank 1');
  expect(await page.evaluate(() => [visualViewport.scale, scrollX, scrollY, String(getSelection())])).toEqual([
    1,
    0,
    0,
    '',
  ]);
  await tap(page, 'Home', 'link');
  const { entries } = await getJson(server, `/boards/${board}?rules=current`);
  return (await getJson(server, `/runs/${entries[0].run}/replay`)).inputs.map(([input]) => input).filter(Boolean);
}

test('by touch alone, a newcomer goes from the title screen through each game to a ranked score', async ({
  page,
  server,
}) => {
  const game = await PrintersDriver.open(page, server, '/');
  const touch = await fingersOn(page);
  const started = async () => {
    await page.locator('main.play[data-ranked]').waitFor();
    await game.passUntil('playing');
  };

  // One thumb steers while the other dashes, and then the phone is turned. Upright, the rules' Up is up and right.
  await tap(page, /^Overtime/);
  await tap(page, /^Printer Panic/);
  await started();
  await expect(page.locator('.coach')).toHaveText('Drag anywhere to move', { useInnerText: true });
  const stick = { x: 130, y: 400 };
  await touch('touchStart', { x: 80, y: 450 });
  await touch('touchMove', stick);
  await expect(page.locator('.touch-stick')).toHaveAttribute('style', /--knob: 28/);
  await game.passUntilStep(10);
  await touch('touchStart', stick, await middleOf(page, 'Dash'));
  await game.passUntilStep(20);
  await touch('touchEnd');
  await page.setViewportSize({ width: 640, height: 360 });
  await game.passUntilStep(40);
  await expect(page.getByRole('button', { name: 'Dash' })).toBeInViewport({ ratio: 1 });
  expect(await finish(page, game, server, 'printers/overtime')).toEqual([UP, DASH, UP, 255]);
  await page.setViewportSize({ width: 360, height: 640 });

  await tap(page, 'Classic');
  await tap(page, /^After Hours/);
  await tap(page, 'New game');
  await started();
  await touch('touchStart', { x: 150, y: 320 });
  await touch('touchMove', { x: 220, y: 325 });
  await touch('touchEnd');
  await game.pass(50);
  expect(await finish(page, game, server, 'roguelike/classic-8x8')).toEqual([RIGHT, 255]);

  await tap(page, /^Bungeoppang/);
  await started();
  await game.pass(500);
  await touch('touchStart', await middleOf(page, 'Mould 1'), await middleOf(page, 'Mould 8'));
  await touch('touchEnd');
  await game.pass(100);
  expect(await finish(page, game, server, 'bungeoppang/classic')).toEqual([10, 17, 255]);
});

test('buttons keep clear of a notch and a home bar, and pins stay on what they mark', async ({ page, server }) => {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 44, bottom: 34 } });
  const game = await GameDriver.open(page, server, '/play/bungeoppang');
  await game.phase();
  await game.pass(100);
  const [score, mute] = [
    await page.locator('.takings').boundingBox(),
    await page.getByRole('button', { name: 'Mute' }).boundingBox(),
  ];
  expect(score.y).toBeGreaterThanOrEqual(44);
  expect(mute.y + mute.height).toBeLessThanOrEqual(640 - 34);
  expect(await page.locator('.pins').evaluate((pins) => pins.offsetParent)).toBeNull();
});
