import { listLevels } from '@out-of-order/engine';
import { GAMES } from '@out-of-order/games';
import type { Browser } from 'playwright';
import type { BuiltServer } from '../scripts/lib/built-server.ts';
import { GameDriver } from '../scripts/lib/game-driver.ts';
import { OFFICE_HOST } from '../scripts/lib/programs.js';
import { holdBackThree } from './hold-back-three.ts';
import type { Check } from './report.ts';
import { type Download, meterWire } from './wire-meter.ts';

const MOST_KILOBYTES = 250;
const TRANSLATIONS = ['ko', 'pt'];
/** Runs in the page. Every quality fetches the same files. */
const QUICK_TO_DRAW = `localStorage.setItem('out-of-order.quality', '"lowest"')`;
const WAYS_INTO_CAREER = {
  "Career's first shift": '/play/printers?variant=career-post-room-morning',
  "Career's last shift": '/play/printers?variant=career-boardroom-crunch',
  "from the title screen to Career's first step": '/',
};
const PATIENCE_MS = 5000;
/** Runs in the page, so that no level is locked. */
const OPEN_EVERY_LEVEL = `localStorage.setItem('out-of-order.stars', '${JSON.stringify(
  Object.fromEntries(listLevels(GAMES).map(({ name }) => [name, 1])),
)}')`;

export async function measureDownloads(browser: Browser, server: BuiltServer): Promise<Check[]> {
  const checks: Check[] = [];
  for (const { id } of GAMES) checks.push(...(await measureGame(browser, server, id)));
  return [...checks, ...(await measureCareer(browser, server)), await measureBoard(browser, server)];
}

async function measureGame(browser: Browser, server: BuiltServer, id: string): Promise<Check[]> {
  const path = `/play/${id}`;
  const { kilobytes, urls } = await untilFirstStep(browser, server, path);
  // A translation comes on top of the English words.
  let translated = 0;
  for (const locale of TRANSLATIONS)
    translated = Math.max(translated, (await untilFirstStep(browser, server, path, locale)).kilobytes);
  const { url } = server;
  server.url = url.replace('127.0.0.1', OFFICE_HOST);
  const plain = await untilFirstStep(browser, server, path);
  server.url = url;
  const fetched = GAMES.map((game) => game.id).filter((game) => urls.some((each) => each.includes(`/assets/${game}-`)));
  return [
    withinBudget(`${id}, before the first step`, kilobytes, ` (${plain.kilobytes.toFixed(1)} on plain HTTP)`),
    withinBudget(`${id}, in the heavier translation`, translated),
    { goal: `${id}: no other game's code is fetched`, measured: fetched.join(), met: fetched.join() === id },
  ];
}

/** A level is opened by its own link with nothing cached, as only a player on a new device would meet the last. */
async function measureCareer(browser: Browser, server: BuiltServer): Promise<Check[]> {
  const checks: Check[] = [];
  for (const [what, path] of Object.entries(WAYS_INTO_CAREER))
    checks.push(withinBudget(what, (await untilFirstStep(browser, server, path)).kilobytes));
  return checks;
}

async function measureBoard(browser: Browser, server: BuiltServer): Promise<Check> {
  await enterRun(browser, server);
  const page = await browser.newPage();
  const three = await holdBackThree(page);
  await page.goto(`${server.url}/boards/printers/classic`, { waitUntil: 'commit' });
  await three.asked;
  const rows = page.locator('.board-page tbody tr');
  // With no rows after that long, the goal is missed.
  await rows
    .first()
    .waitFor({ timeout: PATIENCE_MS })
    .catch(() => {});
  const count = await rows.count();
  await page.close();
  return { goal: "a board's rows are shown while three is held back", measured: `${count} shown`, met: count > 0 };
}

/** Plays a second of Printer Panic, so that its board has a row. */
async function enterRun(browser: Browser, server: BuiltServer): Promise<void> {
  const page = await browser.newPage();
  const game = await GameDriver.open(page, server);
  await game.start('Enter');
  await game.pass(1000);
  const stored = page.waitForResponse('**/api/runs');
  for (const key of ['Escape', 'KeyG']) await page.keyboard.press(key);
  await game.leapUntil('results');
  await stored;
  await page.close();
}

function withinBudget(what: string, kilobytes: number, note = ''): Check {
  return {
    goal: `${what}: at most ${MOST_KILOBYTES} kB cross the wire`,
    measured: `${kilobytes.toFixed(1)} kB${note}`,
    met: kilobytes <= MOST_KILOBYTES,
  };
}

/** From a cold visit. On the title screen it presses Play. */
async function untilFirstStep(browser: Browser, server: BuiltServer, path: string, locale = 'en'): Promise<Download> {
  const page = await browser.newPage({ locale, viewport: { width: 640, height: 360 } });
  await page.addInitScript(QUICK_TO_DRAW);
  if (path.includes('?variant=')) await page.addInitScript(OPEN_EVERY_LEVEL);
  const readMeter = await meterWire(page);
  const game = await GameDriver.open(page, server, path);
  if (path === '/') await page.locator('.title-career .primary').press('Enter');
  await game.start('Enter');
  const download = await readMeter();
  await page.close();
  return download;
}
