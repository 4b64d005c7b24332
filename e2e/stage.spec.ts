import { expect } from 'playwright/test';
import { acceptedInputs, startGame, test } from './fixtures.ts';

test.use({ quality: null });

// Keeps the last frame readable after it has been shown.
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return getContext.call(this, kind, { ...options, preserveDrawingBuffer: true });
    };
  }),
);

/** Draws a frame and counts the pixels of the floor's honey colour, as a share of the canvas. */
async function shareOfFloor(page, game) {
  await game.draw();
  return page.evaluate(() => {
    const context = new OffscreenCanvas(96, 54).getContext('2d');
    context.drawImage(document.querySelector('canvas'), 0, 0, 96, 54);
    const { data } = context.getImageData(0, 0, 96, 54);
    return data.filter((red, at) => at % 4 === 0 && red > 200 && red - data[at + 2] > 50).length / (96 * 54);
  });
}

test('without WebGL there is a plain explanation, and the leaderboard still works', async ({ page, server }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind.startsWith('webgl') ? null : getContext.call(this, kind, ...rest);
    };
  });
  await page.goto(`${server.url}/play/printers`);
  await expect(page.getByRole('alert')).toContainText('The game needs WebGL 2');
  await page.getByRole('link', { name: 'Home' }).click();
  await page.getByRole('link', { name: 'Leaderboard' }).click();
  await expect(page.getByText('Nobody has set a score yet')).toBeVisible();
});

test('a lost context pauses the run, and the picture comes back', async ({ page, game, server }) => {
  expect(await shareOfFloor(page, game)).toBeGreaterThan(0.15);
  await game.passUntilStep(20);
  const context = await page.evaluateHandle(() =>
    document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context'),
  );
  await context.evaluate((extension) => extension.loseContext());
  await game.passUntil('paused');
  await expect(page.getByRole('alert')).toContainText('dropped the picture');
  await expect(page.getByRole('button', { name: 'Resume' })).toBeDisabled();

  await context.evaluate((extension) => extension.restoreContext());
  await page.getByRole('button', { name: 'Resume' }).click();
  await game.passUntil('playing');
  expect(await shareOfFloor(page, game)).toBeGreaterThan(0.15);
  await game.passUntilStep(60);
  expect(await acceptedInputs(page, game, server)).toEqual([[0, 60]]);
});

test('quality steps down by itself on slow frames, the run goes on, and it can be set by hand', async ({
  page,
  game,
}) => {
  const stage = page.locator('#stage');
  await expect(stage).toHaveAttribute('data-quality', 'high');
  for (let frame = 0; frame < 45; frame++) await page.clock.fastForward(200);
  await expect(stage).toHaveAttribute('data-quality', 'lowest');
  expect(await game.phase()).toBe('playing');
  expect(await shareOfFloor(page, game)).toBeGreaterThan(0.15);

  await page.keyboard.press('Escape');
  await page.getByLabel('Graphics').selectOption('High');
  await page.getByRole('button', { name: 'Resume' }).click();
  await game.pass(50);
  await expect(stage).toHaveAttribute('data-quality', 'high');
  expect(await shareOfFloor(page, game)).toBeGreaterThan(0.15);
});

test('sound starts on the first gesture, and stops on mute', async ({ page, server }) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio = this;
      }
    };
    window.notes = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (...args) {
      window.notes++;
      start.apply(this, args);
    };
  });
  const game = await startGame(page, server);
  await expect.poll(() => page.evaluate(() => window.audio.state)).toBe('running');
  const notesUntil = async (step) => {
    const before = await page.evaluate(() => window.notes);
    await game.passUntilStep(step);
    return (await page.evaluate(() => window.notes)) - before;
  };
  expect(await notesUntil(200)).toBeGreaterThan(0);
  await page.getByRole('button', { name: 'Mute' }).click();
  expect(await notesUntil(400)).toBe(0);
  await expect.poll(() => page.evaluate(() => window.audio.state)).toBe('suspended');
});
