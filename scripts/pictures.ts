// Makes the app's icons, the README's picture, an animation from a recorded replay, and the pictures in link previews.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { countSteps, seconds, stepsToMilliseconds } from '@out-of-order/engine';
import { parseReplay } from '@out-of-order/protocol';
import { type Browser, chromium } from 'playwright';
import UPNG from 'upng-js';
import { BuiltServer } from './lib/built-server.ts';
import { FRAME_MS, GameDriver } from './lib/game-driver.ts';
import { drawPoster } from './lib/poster.ts';
import { drawPreviews } from './lib/previews.ts';
import { fail, ROOT } from './lib/process.js';
import { chromiumOptions, provideChromium } from './lib/programs.js';

const REPLAY = 'packages/games/src/printers/recorded/overtime-v2-expert.json';
const SIZE = { width: 800, height: 450 };
const FILM = { from: seconds(Number(process.argv[2] ?? 82)), frames: 64, stepsPerFrame: 5, colours: 256 };

async function film(browser: Browser): Promise<void> {
  const parsed = parseReplay(readFileSync(join(ROOT, REPLAY)));
  const { seed, inputs } = parsed.valid ? parsed.replay : fail(parsed.reason);
  const server = await new BuiltServer(seed).start();
  const page = await browser.newPage({ viewport: SIZE, reducedMotion: 'reduce' });
  await page.addInitScript(`localStorage.setItem('out-of-order.quality', '"high"')`);
  const game = await GameDriver.open(page, server, '/watch');
  await page.locator('input[type="file"]').setInputFiles(join(ROOT, REPLAY));
  await page.getByRole('slider').fill(String(Math.min(FILM.from, countSteps(inputs))));
  await page.locator('.deck').evaluate((deck) => deck.remove());
  await game.pass(1500);
  const frames: ArrayBuffer[] = [];
  const frameMs = stepsToMilliseconds(FILM.stepsPerFrame);
  while (frames.length < FILM.frames) {
    await game.pass(Math.round(frameMs) - FRAME_MS);
    await game.draw();
    frames.push(...UPNG.toRGBA8(UPNG.decode(new Uint8Array(await page.screenshot()).buffer)));
  }
  const animation = UPNG.encode(
    frames,
    SIZE.width,
    SIZE.height,
    FILM.colours,
    frames.map(() => frameMs),
  );
  writeFileSync(join(ROOT, 'docs/printer-panic.png'), new Uint8Array(animation));
  await server.destroy();
}

async function drawIcons(browser: Browser): Promise<void> {
  const folder = join(ROOT, 'apps/web/public');
  for (const size of [192, 512]) {
    const page = await browser.newPage({ viewport: { width: size, height: size } });
    // The margin lets a phone cut the icon to any shape.
    await page.setContent(
      `<body style="margin:0;padding:20%;background:#86cdd2">${readFileSync(join(folder, 'favicon.svg'), 'utf8')}`,
    );
    await page.screenshot({ path: join(folder, `icon-${size}.png`) });
  }
}

await provideChromium();
const browser = await chromium.launch(chromiumOptions());
await drawIcons(browser);
await drawPoster(browser);
await film(browser);
await drawPreviews(browser);
await browser.close();
