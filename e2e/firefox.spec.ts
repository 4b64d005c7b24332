import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { everyStep, playWithBot } from '@out-of-order/engine';
import { GAME_MODULES } from '@out-of-order/games';
import { expect, firefox } from 'playwright/test';
import { findFirefox, findProgram } from '../scripts/lib/programs.js';
import { readBoard, test, verdict } from './fixtures.ts';

/** Without a screen, Firefox has no WebGL. */
async function openScreen() {
  const program = findProgram(['Xvfb']);
  if (!program) return { env: process.env, close() {} };
  const screen = spawn(program, ['-displayfd', '1', '-screen', '0', '800x600x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await once(screen.stdout, 'data');
  return { env: { ...process.env, DISPLAY: `:${String(number).trim()}` }, close: () => screen.kill() };
}

test('in Firefox, a whole run of After Hours is drawn, played by keyboard, and ranked', { tag: '@alone' }, async ({
  server,
}) => {
  const module = GAME_MODULES.find(({ game }) => game.id === 'roguelike');
  const { replay, score } = playWithBot(module, 'novice', {
    variant: 'classic-8x8',
    rules: 'current',
    seed: server.seed,
  });
  const screen = await openScreen();
  const browser = await firefox.launch({
    channel: 'moz-firefox',
    executablePath: findFirefox(),
    headless: false,
    args: [],
    env: screen.env,
  });
  try {
    const page = await browser.newPage({ viewport: { width: 640, height: 400 } });
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    await page.goto(`${server.url}/play/roguelike`);
    await page.getByRole('button', { name: 'New game' }).click();
    await page.locator('main.play[data-ranked="true"]').waitFor();
    const keys = { 1: 'ArrowUp', 2: 'ArrowDown', 4: 'ArrowLeft', 8: 'ArrowRight' };
    for (const move of everyStep(replay.inputs)) await page.keyboard.press(keys[move]);
    await expect(verdict(page)).toContainText('Verified · Rank 1');
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
    screen.close();
  }
  expect((await readBoard(server, 'roguelike/classic-8x8')).entries).toMatchObject([{ score }]);
});
