import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect } from 'playwright/test';
import { GameDriver } from '../scripts/lib/game-driver.ts';
import { ManualTicker } from '../scripts/lib/manual-ticker.ts';
import { OfficeLeague } from '../scripts/lib/office-league.ts';
import { RoguelikeDriver } from '../scripts/lib/roguelike-driver.ts';
import { LEVELS } from './career/journey.ts';
import { addRival, giveUp, readBoard, remember, test, verdict } from './fixtures.ts';
import { HeldRoom } from './together/room.ts';

test.use({ ticker: new ManualTicker() });

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** axe needs timers, so they run for it. Frames are held, so that the page stays as it is. */
async function loadAxe(page) {
  await page.evaluate(() => {
    window.requestAnimationFrame = () => 0;
  });
  await page.clock.resume();
  await page.evaluate(AXE);
}

async function faultsOn(page, name) {
  const { faults, passed } = await page.evaluate(async (tags) => {
    const { violations, passes } = await window.axe.run({ runOnly: tags, resultTypes: ['violations'] });
    return {
      faults: violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`)),
      passed: passes.length,
    };
  }, WCAG_22_AA);
  expect(passed).toBeGreaterThan(5);
  return faults.map((fault) => `${name}: ${fault}`);
}

const button = (page, name) => page.getByRole('button', { name });

/** Opens a page again, for somebody who has beaten the big copier. */
function asVeteran(path, sign, prepare = undefined) {
  const stars = Object.fromEntries(LEVELS.map(({ name }) => [name, 1]));
  return [
    '/privacy',
    sign,
    async (page, game, server) => {
      await remember(page, server, { stars });
      await page.goto(server.url + path);
      await prepare?.(page, game);
    },
  ];
}

const begin = (_page, game) => game.start('Enter').then(() => game.pass(500));

/** Makes a room, which a friend joins. */
function inRoom(name, sign, goOn = undefined) {
  return [
    '/together',
    sign,
    async (page, game, server) => {
      const room = await new HeldRoom(page, server, game).make();
      await room.invite(await addRival(server, name, 60));
      await goOn?.(room);
      room.dismissFriends();
    },
  ];
}

/** Opens a page of a league's, for its owner, in the third round of a tournament. */
function inLeague(pathOf, sign) {
  return [
    '/privacy',
    sign,
    async (page, _game, server) => {
      const names = Array.from({ length: 3 }, () => `Clerk ${clerks++}`);
      const office = await new OfficeLeague(server).found('Third Floor', names);
      await (await office.startTournament()).playThreeRounds();
      await remember(page, server, { player: office.owner });
      await page.goto(server.url + pathOf(office));
    },
  ];
}
let clerks = 0;

const SCREENS = {
  leagues: inLeague(() => '/leagues', '.choice'),
  league: inLeague(({ league }) => `/leagues/${league.id}`, '.league-table'),
  members: inLeague(({ league }) => `/leagues/${league.id}?tab=members`, '.members'),
  rounds: inLeague(({ league }) => `/leagues/${league.id}/new`, '.round-fields'),
  round: inLeague(({ tournament }) => `/play/bungeoppang?round=${tournament.rounds[2].id}`, '.round-briefing'),
  TV: inLeague(({ league }) => `/tv/${league.tvKey}`, '.tv-code'),
  together: ['/together', '.join-form'],
  'one screen': ['/together/here', '.lobby-seats .card', (page) => button(page, 'Add a bot').click()],
  lobby: inRoom('Ben', '.room-code'),
  room: inRoom('Cleo', '.calls', (room) => room.start()),
  briefing: ['/play/printers?variant=career-post-room-morning', '.boss-memo'],
  finale: asVeteran('/play/printers?variant=career-boardroom-crunch', '.star-bar', begin),
  'results of a lunch': asVeteran('/play/bungeoppang?variant=career-archives-lunch', '.outcome', (page, game) =>
    begin(page, game).then(() => giveUp(page, game)),
  ),
  puzzle: asVeteran('/play/roguelike?variant=career-sales-after-hours', '.energy', begin),
  wardrobe: ['/wardrobe', '.rail svg'],
  credits: asVeteran('/credits', '.ending dd:not(:empty)'),
  title: ['/', 'main.title'],
  news: [
    '/',
    '.news a',
    (page, _game, server) =>
      remember(page, server, { bests: { 'printers/classic/1': 600 } }).then(() => page.goto(server.url)),
  ],
  tower: [
    '/career',
    '.level.primary',
    (page, _game, server) =>
      remember(page, server, { stars: { 'career-post-room-morning': 2 } }).then(() =>
        page.goto(`${server.url}/career`),
      ),
  ],
  board: ['/boards/printers/classic', 'tbody tr'],
  'empty daily board': ['/boards/roguelike/overtime?period=daily', '.medal-marks'],
  player: ['/players/PLAYER', '.run-list a'],
  viewer: ['/runs/RUN', '.deck'],
  'no file': ['/watch', '.error-page'],
  settings: ['/settings', '.key-group'],
  dialog: ['/settings', 'dialog', (page) => button(page, 'Enter a key').click()],
  privacy: ['/privacy', '.scrolls'],
  'not found': ['/nowhere', '.error-page'],
  menu: ['/play/roguelike', '.game-menu'],
  instructions: ['/play/roguelike?variant=overtime', '.features', (page) => button(page, 'Instructions').click()],
  'After Hours': ['/play/roguelike?variant=overtime', '.night-log', (page) => button(page, 'New game').click()],
  'Printer Panic': ['/play/printers?variant=overtime', '.stopwatch'],
  stall: ['/play/bungeoppang', '.bubble', (_page, game) => game.start('Enter').then(() => game.pass(500))],
  pause: ['/play/printers', '.pause', (page, game) => game.start().then(() => page.keyboard.press('Escape'))],
  results: [
    '/play/printers',
    '.results:has(.fault) tbody',
    async (page, game) => {
      await game.start();
      await game.leapUntil('results');
      await expect(verdict(page)).toContainText('Verified');
    },
  ],
};

test('axe finds nothing at WCAG 2.2 AA on any page, on a desktop or a phone', async ({ server, newVisitor }) => {
  test.slow();
  const { id } = await addRival(server, 'Ada', 600);
  const [{ run }] = (await readBoard(server)).entries;
  const faults = [];
  for (const [name, [path, sign, prepare]] of Object.entries(SCREENS)) {
    const page = await newVisitor();
    const game = await GameDriver.open(page, server, path.replace('PLAYER', id).replace('RUN', run));
    await prepare?.(page, game, server);
    await page.locator(sign).first().waitFor();
    await loadAxe(page);
    faults.push(...(await faultsOn(page, name)));
    await page.setViewportSize({ width: 360, height: 640 });
    faults.push(...(await faultsOn(page, `${name}, on a phone`)));
    await page.close();
  }
  expect(faults).toEqual([]);
});

test('axe finds a fault that is put in its way', async ({ page, server }) => {
  await GameDriver.open(page, server, '/privacy');
  await page.getByRole('heading', { level: 1 }).evaluate((heading) => heading.after(document.createElement('button')));
  await loadAxe(page);
  expect(await faultsOn(page, 'privacy')).toContainEqual(expect.stringMatching(/^privacy: button-name/));
});

test('the first floor of After Hours can be crossed from its spoken description alone', async ({ page, server }) => {
  const game = await RoguelikeDriver.open(page, server, '/play/roguelike');
  await game.choose('New game');
  await expect(page.getByRole('application')).toBeFocused();
  const log = page.getByRole('log');
  for (let moves = 0; moves < 16 && !(await log.textContent()).includes('floor 2'); moves++) {
    const heard = await page.locator('.surroundings[aria-live]').textContent();
    const towardsExit = /Exit: ([^.]+)/.exec(heard)[1].match(/[a-z]+/g);
    const way = [...towardsExit, 'up', 'down'].find((each) => !new RegExp(`${each}: (cabinet|edge)`).test(heard));
    await page.keyboard.press(`Arrow${way[0].toUpperCase()}${way.slice(1)}`);
    await game.pass(20);
  }
  await expect(log).toContainText('The lift stops at floor 2.');
});
