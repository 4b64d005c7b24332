import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as base, expect } from 'playwright/test';
import { BuiltServer } from '../scripts/lib/built-server.ts';
import { PrintersDriver } from '../scripts/lib/printers-driver.ts';
import { ROOT } from '../scripts/lib/process.js';

export const SEED = 7;

function setQuality(quality) {
  try {
    localStorage.setItem('out-of-order.quality', JSON.stringify(quality));
  } catch {}
}

async function watchForFaults(page, server, quality) {
  const faults = [];
  if (quality) await page.context().addInitScript(setQuality, quality);
  page.on('pageerror', (error) => faults.push(error.message));
  page.on(
    'console',
    (message) => /Content Security Policy|Shader Error/.test(message.text()) && faults.push(message.text()),
  );
  page.on(
    'request',
    (request) => request.url().replace('blob:', '').startsWith(server.url) || faults.push(request.url()),
  );
  return faults;
}

export const test = base.extend({
  /** Fewer shaders to compile in software. Tests of the stage and of storage leave it to the game. */
  quality: ['lowest', { option: true }],

  /** A clock for the rooms, where a test holds the page's still. */
  ticker: [undefined, { option: true }],

  /** The server's environment variables. */
  settings: [{}, { option: true }],

  server: async ({ ticker, settings }, use) => {
    const server = await new BuiltServer(SEED, { ticker, settings }).start();
    await use(server);
    await server.destroy();
  },

  /** Every test also checks that the page throws nothing, breaks no content policy, and asks no other host. */
  page: async ({ page, server, quality }, use) => {
    const faults = await watchForFaults(page, server, quality);
    await use(page);
    expect(faults).toEqual([]);
  },

  /** Opens a browser of someone else's. */
  newVisitor: async ({ browser, server, quality }, use) => {
    const visits = [];
    await use(async (options = {}) => {
      const page = await browser.newPage({
        viewport: { width: 960, height: 540 },
        reducedMotion: 'reduce',
        ...options,
      });
      visits.push({ page, faults: await watchForFaults(page, server, quality) });
      return page;
    });
    for (const { page } of visits) await page.context().close();
    expect(visits.flatMap(({ faults }) => faults)).toEqual([]);
  },

  /** Printer Panic on a fast clock, just before its first step. */
  game: async ({ page, server }, use) => {
    await use(await startGame(page, server));
  },
});

export async function startGame(page, server) {
  const game = await PrintersDriver.open(page, server);
  await game.start();
  return game;
}

export async function giveUp(page, game) {
  if ((await game.phase()) !== 'paused') await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Give up' }).click();
  await game.leapUntil('results');
}

export async function getJson(server, path) {
  return (await fetch(`${server.url}/api${path}`)).json();
}

/** A board of the version that the pages play. */
export const readBoard = (server, board = 'printers/classic', period = 'all') =>
  getJson(server, `/boards/${board}?rules=current&period=${period}`);

/** Gives up, and returns the inputs that the server accepted, without the last, which gave up. */
export async function acceptedInputs(page, game, server) {
  await giveUp(page, game);
  await expect(verdict(page)).toContainText('Verified');
  const { entries } = await readBoard(server);
  return (await getJson(server, `/runs/${entries[0].run}/replay`)).inputs.slice(0, -1);
}

/** Presses a button that copies something, and gives what it copied. */
export async function copyWith(page, name) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.getByRole('button', { name }).click();
  await expect(page.getByText('Copied.')).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

export const verdict = (page) => page.getByRole('region', { name: 'Results' }).getByRole('status');

/** A player who stood still for `steps`, and gave up. */
export async function addRival(server, name, steps, request = {}) {
  const { status: _, ...player } = await callAs({}, server, 'POST', '/players', { name });
  await standFor(server, player, steps, request);
  return player;
}

export async function standFor(server, player, steps, request = {}) {
  const ticket = await callAs(player, server, 'POST', '/tickets', {
    game: 'printers',
    variant: 'classic',
    rules: 'current',
    ...request,
  });
  server.pass(steps * 17);
  const inputs = [
    [0, steps],
    [255, 1],
  ];
  expect(await callAs(player, server, 'POST', '/runs', { ticket: ticket.id, inputs, score: steps })).toMatchObject({
    score: steps,
  });
}

/** The folder of a copy of the client that passes for a new build. Scripts name each other, so they all get new names. */
export function upgradedClient() {
  const folder = test.info().outputPath('client');
  cpSync(join(ROOT, 'apps/web/dist'), folder, { recursive: true, filter: (path) => !/\.(br|gz)$/.test(path) });
  const scripts = readdirSync(join(folder, 'assets')).filter((name) => name.endsWith('.js'));
  const anyScript = new RegExp(scripts.join('|'), 'g');
  for (const name of scripts) renameSync(join(folder, 'assets', name), join(folder, 'assets', `new-${name}`));
  for (const file of readdirSync(folder, { recursive: true }).filter((each) => /\.(js|html)$/.test(each))) {
    const text = readFileSync(join(folder, file), 'utf8');
    writeFileSync(join(folder, file), text.replace(anyScript, 'new-$&').replace('BUILD = {"name":"', '$&new-'));
  }
  return folder;
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path(), 'utf8');
}

/** Fills the browser's storage, as an earlier visit would have. */
export async function remember(page, server, stored) {
  await page.goto(`${server.url}/favicon.svg`);
  await page.evaluate((values) => {
    for (const [key, value] of Object.entries(values))
      localStorage.setItem(`out-of-order.${key}`, JSON.stringify(value));
  }, stored);
}

export const recall = (page, key) =>
  page.evaluate((name) => JSON.parse(localStorage.getItem(`out-of-order.${name}`)), key);

/** The stored keys of the runs that are waiting to be sent. */
export const readOutbox = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('outbox')));

/** Does something as a player would on another device. */
export async function callAs({ token }, server, method, path, body = undefined) {
  const headers = { authorization: `Bearer ${token}`, ...(body && { 'content-type': 'application/json' }) };
  const response = await fetch(`${server.url}/api${path}`, { method, headers, body: JSON.stringify(body) });
  return { status: response.status, ...(await response.json().catch(() => ({}))) };
}
