// Every screen that the layout test walks, in order. A new screen joins with one entry:
//
//   name     what a failure calls it
//   shows    a selector for what makes it that screen, which must be visible at every size
//   path     where it is. Without one, it carries on from the screen before.
//   stored   what the browser remembers as it opens
//   reach    what the player does to get there
//   repeat   what the player does again at each size, after which `shows` must be in view without scrolling
//   sizes    those to try it at, if not the usual ones
//   steady   true if the picture must be exactly where it was on the screen before
//
// The screens share one browser, so a later one knows the player and the runs that earlier ones made.
// Controls are found by their place and not their words, because the walk is made in each language.
import { DEPARTMENTS, everyStep, levelName, seconds } from '@out-of-order/engine';
import { GAME_MODULES } from '@out-of-order/games';
import { CLICK } from '@out-of-order/games/bungeoppang';
import { CHOOSE } from '@out-of-order/games/roguelike';
import { expertsRun } from '../../scripts/lib/experts.ts';
import { SEED } from '../fixtures.ts';

const expertsReplay = (game, variant) => expertsRun(game, variant, SEED);

const NIGHT = expertsReplay('roguelike', 'overtime');
export const WEEK = expertsReplay('bungeoppang', 'overtime');
const SHIFT = expertsReplay('bungeoppang', 'classic');
/** It fills the bag, because nobody is served. */
export const SHIFT_UNSERVED = SHIFT.inputs.map(([input, steps]) => [input >= CLICK.customer ? 0 : input, steps]);
const FIRST_OFFER = everyStep(NIGHT.inputs).findIndex((input) => input >= CHOOSE);

const NEWCOMER = { lessons: [] };
const TAUGHT = { lessons: ['printers', 'bungeoppang'] };

const RETURNING = {
  ...NEWCOMER,
  bests: { 'printers/classic/1': 9000, 'roguelike/classic-8x8/1': 1157, 'bungeoppang/classic/1': 12_000 },
};
const TOLD = { ...RETURNING, lessons: GAME_MODULES.map(({ game }) => `${game.id}.version-2`) };

function savedNight(moves) {
  const inputs = everyStep(NIGHT.inputs)
    .slice(0, moves)
    .map((input) => [input, 1]);
  const admission = { isRanked: false, seed: SEED, reason: 'offline' };
  return { ...NEWCOMER, 'save.roguelike': { replay: { ...NIGHT, inputs }, admission } };
}

const click = (selector) => (visit) => visit.page.locator(selector).first().click();
const press = (key) => (visit) => visit.page.keyboard.press(key);
const start = (visit) => visit.start();
const wait = (length) => (visit) => visit.wait(length);
const watch = (replay, at) => (visit) => visit.watch(replay, at);
const enterNight = (visit) => visit.enterFromMenu();
const giveUp = (visit) => visit.giveUp();

/** From a pause. Long enough for something to go wrong, which the results then tell. */
async function standStillThenGiveUp(visit) {
  await visit.page.keyboard.press('Escape');
  await visit.wait(seconds(12));
  await visit.giveUp();
}

async function enterBadName({ page }) {
  await page.locator('#player-name').fill('x');
  await page.keyboard.press('Enter');
  await page.locator('#name-answer:not(:empty)').waitFor({ state: 'attached' });
}

async function enterNameByGamepad(visit) {
  await visit.page.locator('#player-name').focus();
  await visit.pressOnGamepad();
}

const PRINTER_PANIC = [
  { name: 'Printer Panic, ready', path: '/play/printers', stored: TOLD, shows: '.prompt' },
  { name: 'Printer Panic, coach', reach: start, shows: '.coach', steady: true },
  { name: 'pause', reach: press('Escape'), shows: '.pause' },
  { name: 'results', reach: standStillThenGiveUp, shows: '.results:has(.fault):has(.earlier-best) tbody' },
  { name: 'results, bad name', repeat: enterBadName, shows: '#name-answer:not(:empty)' },
  {
    name: 'Printer Panic Overtime, ready',
    path: '/play/printers?variant=overtime',
    stored: { ...TAUGHT, bests: null },
    shows: '.prompt',
  },
  { name: 'Printer Panic Overtime, first card', reach: start, shows: '.feature-card', steady: true },
  { name: 'Printer Panic Overtime, bulletin', reach: wait(seconds(25)), shows: '.bulletin', steady: true },
  { name: 'pause with feature cards', reach: press('Escape'), shows: '.pause .features' },
  { name: 'Printer Panic, ready to race', path: '/play/printers?race=RUN', shows: '.race-tag' },
  { name: 'Printer Panic, race', reach: start, shows: '.race-tag' },
  { name: 'results of a race', reach: giveUp, shows: '.race-result' },
  { name: 'Printer Panic, taken over', path: '/play/printers?practise=RUN&t=5', shows: '.best-tag.unranked' },
  { name: 'results of a takeover', reach: (visit) => start(visit).then(() => giveUp(visit)), shows: '.race-result' },
];

const AFTER_HOURS = [
  { name: 'After Hours, menu', path: '/play/roguelike', stored: { 'save.roguelike': null }, shows: '.game-menu' },
  { name: 'After Hours, first move', reach: enterNight, shows: '.prompt' },
  { name: 'After Hours', reach: press('ArrowRight'), shows: '.energy', steady: true },
  {
    name: 'After Hours, largest floor',
    path: '/play/roguelike?variant=classic-24x24',
    stored: { 'save.roguelike': null },
    reach: enterNight,
    shows: '.energy',
  },
  { name: 'After Hours, overview', reach: press('KeyO'), shows: '.energy' },
  {
    name: 'After Hours, instructions',
    path: '/play/roguelike?variant=overtime',
    reach: click('.menu-choices > :nth-child(4)'),
    shows: '.features',
  },
  {
    name: 'After Hours, menu with a save',
    path: '/play/roguelike?variant=overtime',
    stored: savedNight(FIRST_OFFER),
    shows: '.menu-choices small',
  },
  { name: 'After Hours Overtime, perks on offer', reach: enterNight, shows: '.choice-panel' },
  {
    name: 'After Hours Overtime, late',
    path: '/play/roguelike?variant=overtime',
    stored: savedNight(265),
    reach: enterNight,
    shows: '.feature-card',
  },
  { name: 'After Hours, unranked results', reach: giveUp, shows: '.verdict' },
];

const BUNGEOPPANG_BREAK = [
  { name: 'stall, ready', path: '/play/bungeoppang', stored: NEWCOMER, shows: '.prompt' },
  { name: 'stall, coach and bag', reach: (visit) => visit.cook(SHIFT_UNSERVED, 800), shows: '.coach', steady: true },
  { name: 'stall Overtime, ready', path: '/play/bungeoppang?variant=overtime', stored: TAUGHT, shows: '.prompt' },
  {
    name: 'stall Overtime, target reached',
    reach: (visit) => visit.cook(WEEK.inputs, 670),
    shows: '.target-reached',
    steady: true,
  },
  { name: 'stall Overtime, rush', reach: wait(seconds(7)), shows: '.bulletin', steady: true },
  { name: 'stall Overtime, shop', reach: wait(seconds(28)), shows: '.choice-panel' },
  {
    name: 'stall Overtime, Tuesday',
    reach: (visit) => click('.choice-panel button')(visit).then(() => visit.wait(seconds(7))),
    shows: '.week-total',
  },
  { name: 'stall, results', reach: giveUp, shows: '.results tbody' },
];

const VIEWER = [
  { name: 'viewer, a ranked run', path: '/runs/RUN?t=5', shows: '.stopwatch' },
  {
    name: 'viewer, Printer Panic Overtime',
    reach: watch(expertsReplay('printers', 'overtime'), seconds(66)),
    shows: '.bulletin',
  },
  { name: 'viewer, After Hours', reach: watch(expertsReplay('roguelike', 'classic-8x8'), 40), shows: '.energy' },
  { name: 'viewer, After Hours Overtime', reach: watch(NIGHT, 265), shows: '.perk-list' },
  { name: 'viewer, perks on offer', reach: watch(NIGHT, FIRST_OFFER), shows: '.choice-panel' },
  { name: 'viewer, stall', reach: watch(SHIFT, seconds(60)), shows: '.takings' },
  { name: 'viewer, stall on Friday', reach: watch(WEEK, seconds(205)), shows: '.week-total' },
];

/** A star in each shift before the finale, which then waits for its total. */
const CLIMBED = Object.fromEntries(
  DEPARTMENTS.flatMap((department) => ['morning', 'afternoon', 'crunch'].map((hour) => levelName(department, hour)))
    .slice(0, -1)
    .map((level) => [level, 1]),
);

const TOWER = [
  { name: 'tower, a locked department', path: '/career?department=boardroom', shows: '.barrier' },
  {
    name: 'tower, before the finale',
    path: '/career?department=boardroom',
    stored: { stars: CLIMBED, bests: { 'bungeoppang/career-boardroom-lunch/1': 128_500 } },
    shows: '.level.primary',
  },
  {
    name: 'tower, finished',
    path: '/career?department=boardroom',
    stored: { stars: { ...CLIMBED, 'career-boardroom-crunch': 3 } },
    shows: '[href="/credits"]',
  },
  { name: 'title, finished', path: '/', shows: '[href="/credits"]' },
];

const levelAt = (game, department, hour) => `/play/${game}?variant=${levelName(department, hour)}`;
const ALL_OPEN = { ...NEWCOMER, stars: Object.fromEntries(Object.keys(CLIMBED).map((level) => [level, 2])) };
const FIRST_LUNCH = expertsReplay('bungeoppang', levelName('post-room', 'lunch'));

/** Each Crunch has all of its department's cards, and whatever the department adds to the HUD. */
const CAREER = [
  {
    name: 'briefing',
    path: levelAt('printers', 'post-room', 'morning'),
    stored: { ...NEWCOMER, stars: null },
    shows: '.boss-memo',
  },
  { name: 'shift, coach', reach: start, shows: '.coach' },
  {
    name: 'briefing of a closed level',
    path: levelAt('printers', 'sales', 'morning'),
    shows: '.briefing [role="status"]',
  },
  {
    name: 'results with a star and an outfit',
    path: levelAt('bungeoppang', 'post-room', 'lunch'),
    stored: { stars: { 'career-post-room-morning': 2 } },
    reach: (visit) => visit.cook(FIRST_LUNCH.inputs, seconds(26)).then(() => giveUp(visit)),
    shows: '.results:has(.prize) tbody',
  },
  ...DEPARTMENTS.flatMap((department) => [
    {
      name: `briefing, ${department}`,
      path: levelAt('printers', department, 'crunch'),
      stored: ALL_OPEN,
      shows: '.briefing .feature',
    },
    {
      name: `shift, ${department}`,
      reach: (visit) => start(visit).then(() => visit.wait(seconds(11))),
      shows: '.star-bar',
    },
  ]),
  ...['sales', 'boardroom'].map((department) => ({
    name: `lunch, ${department}`,
    path: levelAt('bungeoppang', department, 'lunch'),
    reach: (visit) => start(visit).then(() => visit.wait(seconds(11))),
    shows: '.bulletin',
  })),
  {
    name: 'puzzle',
    path: levelAt('roguelike', 'boardroom', 'after-hours'),
    stored: { stars: { ...CLIMBED, 'career-boardroom-crunch': 3 } },
    reach: start,
    shows: '.energy',
  },
  { name: 'wardrobe', path: '/wardrobe', shows: '.rail' },
  { name: 'credits', path: '/credits', shows: '.ending dd:not(:empty)' },
  { name: 'a level’s board', path: '/boards/bungeoppang/career-post-room-lunch?period=week', shows: '.scrolls tbody' },
];

const inRoom = (act) => (visit) => act(visit.room);
const TEAM_LEVEL = levelName('studio', 'crunch');

async function seatFour({ page }) {
  await page.keyboard.press('KeyW');
  await page.keyboard.press('ArrowUp');
  for (let bots = 0; bots < 2; bots++) await page.locator('.vacant:last-child button').last().click();
}

/** With every level open, a new room is on the finale, which has the fullest HUD. */
const TOGETHER = [
  { name: 'one screen, empty', path: `/together/here?variant=${TEAM_LEVEL}`, stored: ALL_OPEN, shows: '.lobby-seats' },
  { name: 'one screen, full', reach: seatFour, shows: '.lobby-go:not([aria-disabled="true"])' },
  { name: 'one screen, briefing', reach: click('.lobby-go'), shows: '.briefing' },
  {
    name: 'one screen, shift',
    reach: (visit) => start(visit).then(() => visit.wait(seconds(7))),
    shows: '.star-bar',
  },
  { name: 'together', path: '/together', shows: '.join-form' },
  { name: 'lobby', reach: (visit) => visit.makeRoom(), shows: '.room-code' },
  { name: 'invitation', reach: click('.vacant button'), shows: 'dialog .qr-code' },
  {
    name: 'room, playing',
    reach: (visit) => press('Escape')(visit).then(() => visit.fillAndStartRoom()),
    shows: '.in-room .star-bar',
  },
  { name: 'room, others giving up', reach: inRoom((room) => room.proposeGivingUp()), shows: '.room-note' },
  { name: 'room, menu', reach: press('Escape'), shows: '.run-menu .panel' },
  { name: 'room, results', reach: inRoom((room) => room.giveUp()), shows: '.readiness' },
  {
    name: 'room, Overtime',
    path: '/together',
    reach: (visit) => visit.makeRoom('overtime').then(() => visit.fillAndStartRoom()),
    shows: '.in-room .stopwatch',
  },
  {
    name: 'a board of teams',
    path: `/boards/printers/${levelName('boardroom', 'crunch')}?seats=4`,
    shows: '.scrolls tbody',
  },
  { name: 'viewer, a team', reach: click('tbody a[href^="/runs/"]'), shows: '.deck' },
];

const TV_SIZES = [
  { width: 3840, height: 2160, hasTouch: false },
  { width: 1920, height: 1080, hasTouch: false },
  { width: 960, height: 540, hasTouch: false },
];

const LEAGUES = [
  {
    name: 'invitation to a league',
    path: '/privacy',
    reach: (visit) => visit.foundLeague(),
    shows: '.invitation-page',
  },
  { name: 'league', reach: click('.invitation-page .primary'), shows: '.league-page .league-table' },
  { name: 'league, a round', reach: click('.round-tabs button:nth-child(2)'), shows: '.league-table .score a' },
  { name: 'round, briefing', reach: click('.panel > .actions .primary'), shows: '.round-briefing' },
  {
    name: 'round, results',
    reach: (visit) => start(visit).then(() => visit.giveUp()),
    shows: '.results .league-table',
  },
  {
    name: 'league, members',
    path: '/leagues/LEAGUE?tab=members',
    reach: (visit) => visit.takeOverLeague(),
    shows: '.members .actions',
  },
  { name: 'TV', path: '/tv/TVKEY', shows: '.tv .league-table', sizes: TV_SIZES },
  { name: 'league, invite', path: '/leagues/LEAGUE?tab=invite', shows: '.league-code' },
  { name: 'league, manage', path: '/leagues/LEAGUE?tab=manage', shows: '.setting' },
  { name: 'league, rounds', path: '/leagues/LEAGUE/new', shows: '.round-fields' },
  {
    name: 'league, winner',
    path: '/leagues/LEAGUE',
    reach: (visit) => visit.finishTournament(),
    shows: '.winner-card',
  },
  { name: 'league, presets', reach: click('.panel > .actions .primary'), shows: '.presets' },
  { name: 'TV, winner', path: '/tv/TVKEY', shows: '.tv-winner', sizes: TV_SIZES },
  { name: 'leagues', path: '/leagues', shows: '.choice' },
  { name: 'a league’s board', path: '/boards/printers/classic?league=LEAGUE', shows: '.league-switch' },
  { name: 'finding a player', path: '/boards/printers/classic', reach: findPlayer, shows: '.find-player .avatar' },
];

async function findPlayer({ page }) {
  await page.locator('.board-main .actions .square:has(circle)').click();
  await page.locator('#wanted-name').fill('m');
}

const MENUS = [
  { name: 'title', path: '/', stored: { stars: null }, shows: '.title-player' },
  { name: 'news', path: '/', stored: RETURNING, shows: '.news a' },
  { name: 'board', stored: { bests: null }, path: '/boards/printers/classic', shows: '.scrolls tbody' },
  { name: 'weekly board with sizes', path: '/boards/roguelike/classic-8x8?period=week', shows: '.medal-marks' },
  { name: 'empty daily board', path: '/boards/bungeoppang/overtime?period=daily', shows: '.medal-marks' },
  {
    name: 'an earlier version’s board',
    path: '/boards/printers/classic?rules=1&period=week',
    shows: '.board-layout:has([href*="rules=1"]) tbody',
  },
  {
    name: 'an earlier version’s board with sizes',
    path: '/boards/roguelike/classic-8x8?rules=1&period=week',
    shows: '.tabs [href*="rules=1"]',
  },
  { name: 'the bots’ board', path: '/boards/printers/classic?bots=true', shows: '.scrolls .bot-badge' },
  { name: 'own page', path: '/players/ME', shows: '.run-list' },
  { name: 'a rival’s page', path: '/players/RIVAL', shows: '.run-list' },
  { name: 'settings', path: '/settings', shows: '.key-group' },
  { name: 'settings, bad name', repeat: enterBadName, shows: '#name-answer:not(:empty)' },
  { name: 'dialog', reach: click('.settings .actions button:last-of-type'), shows: 'dialog .panel' },
  { name: 'privacy', path: '/privacy', shows: '.scrolls' },
  { name: 'not found', path: '/nowhere', shows: '.error-page' },
  { name: 'keyboard on the screen', path: '/settings', reach: enterNameByGamepad, shows: '.screen-keys' },
];

export const SCREENS = [
  ...PRINTER_PANIC,
  ...AFTER_HOURS,
  ...BUNGEOPPANG_BREAK,
  ...VIEWER,
  ...TOWER,
  ...CAREER,
  ...TOGETHER,
  ...LEAGUES,
  ...MENUS,
];
