// Takes the README's picture from the built game: a bot's run, played with key events up to a lively moment.
import { join } from 'node:path';
import { playWithBot, seconds } from '@out-of-order/engine';
import { GAME_MODULES } from '@out-of-order/games';
import { chromium } from 'playwright';
import { BuiltServer } from './lib/built-server.ts';
import { PrintersDriver } from './lib/printers-driver.ts';
import { fail, ROOT } from './lib/process.js';
import { chromiumOptions, provideChromium } from './lib/programs.js';

const SEED = 7;
const MOMENT = seconds(Number(process.argv[2] ?? 85));

const module = GAME_MODULES.find(({ game }) => game.id === 'printers') ?? fail('Printer Panic is not in the registry.');
await provideChromium();
const server = await new BuiltServer(SEED).start();
const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, deviceScaleFactor: 1.25 });
const game = await PrintersDriver.open(page, server);
await game.start();
await game.play(playWithBot(module, 'novice', { variant: 'classic', seed: SEED }).replay.inputs, MOMENT);
await game.draw();
await page.screenshot({ path: join(ROOT, 'docs/printer-panic.jpg'), quality: 90, animations: 'disabled' });
await browser.close();
await server.destroy();
