import { createReplay, everyStep } from '@out-of-order/engine';
import type { Player, Submission, Ticket } from '@out-of-order/protocol';
import { chromium, type Page } from 'playwright';
import { PrintersDriver } from '../../scripts/lib/printers-driver.ts';
import { chromiumOptions } from '../../scripts/lib/programs.js';
import { RoguelikeDriver } from '../../scripts/lib/roguelike-driver.ts';
import type { BrowserMemory } from '../lib/browser-memory.ts';
import type { Office } from './office.ts';

/** Each differs from its default. */
const SETTINGS = {
  Music: '35',
  'Sound effects': '60',
  Graphics: 'lowest',
  'Reduce motion': true,
  'Game speed': '0.8',
  'arrows follow': true,
};
const UP_KEY = 'I';
const LANGUAGE = 'pt';
/** Long enough for the expert to finish the lesson. */
const BEST_STEPS = 900;
const SAVED_MOVES = 12;

/** Plays in the release's own client until its storage holds something of every kind. */
export async function recordBrowser(office: Office): Promise<BrowserMemory> {
  const browser = await chromium.launch(chromiumOptions());
  try {
    const page = await browser.newPage({ serviceWorkers: 'block', permissions: ['clipboard-read', 'clipboard-write'] });
    const printers = await playPrinterPanic(page, office);
    const saves = [
      await saveAfterHours(page, office, '/play/roguelike?variant=classic-6x7'),
      await saveAfterHours(page, office, '/play/roguelike?daily=true'),
    ];
    await page.goto(office.server.url);
    await page.getByRole('button', { name: 'Overtime', exact: true }).click();
    await page.getByRole('button', { name: 'Mute' }).click();
    await page.getByRole('link', { name: 'Settings' }).click();
    const token = await replaceToken(page);
    await changeSettings(page);

    const player = { ...(await office.do<Player>({ request: 'GET /api/players/me', key: token })), token };
    const { origins } = await page.context().storageState();
    const localStorage = origins.flatMap((origin) => origin.localStorage);
    return { localStorage, player, language: LANGUAGE, settings: SETTINGS, upKey: UP_KEY, ...printers, saves };
  } finally {
    await browser.close();
  }
}

function button(page: Page, name: string): Promise<void> {
  return page.getByRole('button', { name }).click();
}

/** Sets a best, and then ends a run that can never be sent. */
async function playPrinterPanic(page: Page, office: Office): Promise<Pick<BrowserMemory, 'best' | 'unsentScore'>> {
  const game = await PrintersDriver.open(page, office.server);
  async function play(key: string, steps: number, verdict: string): Promise<void> {
    const setup = { game: 'printers', variant: 'classic', daily: false, seed: office.server.seed };
    await game.start(key);
    await game.play(office.bots.play(setup).replay.inputs, steps);
    await game.hold(0);
    await page.keyboard.press('Escape');
    await button(page, 'Give up');
    await game.leapUntil('results');
    await page.getByText(verdict).first().waitFor();
  }

  await play('ArrowUp', BEST_STEPS, 'Verified');
  await page.route('**/api/runs', (route) => route.abort());
  const [unsent] = await Promise.all([page.waitForRequest('**/api/runs'), play('Enter', 45, 'Waiting to be sent')]);
  await page.reload();
  const best = await page.getByText(/^Best \d/).innerText();
  return { best, unsentScore: (unsent.postDataJSON() as Submission).score };
}

async function saveAfterHours(page: Page, office: Office, path: string): Promise<BrowserMemory['saves'][number]> {
  const game = new RoguelikeDriver(page, office.server);
  await page.goto(office.server.url + path);
  const [response] = await Promise.all([page.waitForResponse('**/api/tickets'), game.choose('New game')]);
  const ticket: Ticket = await response.json();
  // The bot's last input gives up.
  const inputs = office.bots.play(ticket, SAVED_MOVES).replay.inputs.slice(0, -1);
  await game.move(everyStep(inputs));
  return { path, replay: createReplay(ticket, inputs) };
}

async function replaceToken(page: Page): Promise<string> {
  await button(page, 'Replace my key');
  await button(page, 'Replace it');
  await page.getByText('Your key has been replaced').waitFor();
  await button(page, 'Copy my key');
  await page.getByText('Copied.').waitFor();
  return page.evaluate('navigator.clipboard.readText()');
}

async function changeSettings(page: Page): Promise<void> {
  for (const [label, value] of Object.entries(SETTINGS)) {
    const field = page.getByLabel(label);
    if (typeof value === 'boolean') await field.setChecked(value);
    else if (await field.evaluate((element) => element.matches('select'))) await field.selectOption(value);
    else await field.fill(value);
  }
  await page.getByRole('button', { name: /^Up/ }).press('Enter');
  await page.keyboard.press(`Key${UP_KEY}`);
  await Promise.all([page.waitForEvent('load'), page.getByLabel('Language').selectOption(LANGUAGE)]);
}
