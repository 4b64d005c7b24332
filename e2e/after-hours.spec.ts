import { appendInput, countSteps, everyStep, playWithBot, Run } from '@out-of-order/engine';
import { GAME_MODULES } from '@out-of-order/games';
import { DOWN, LEFT, MOVES, RIGHT, UP } from '@out-of-order/games/roguelike';
import { expect } from 'playwright/test';
import { openRelease } from '../releases/lib/released-server.ts';
import { RELEASES } from '../releases/lib/releases.ts';
import { RoguelikeDriver } from '../scripts/lib/roguelike-driver.ts';
import { getJson, recall, remember, SEED, test, verdict } from './fixtures.ts';

const SAVE = 'out-of-order.save.roguelike';
const module = GAME_MODULES.find(({ game }) => game.id === 'roguelike');
const NEWS_READ = GAME_MODULES.map(({ game }) => `${game.id}.version-2`);
const botRun = (variant) => playWithBot(module, 'expert', { variant, rules: 'current', seed: SEED });
const button = (page, name) => page.getByRole('button', { name });

test('a player picks a size, plays, reloads midway, continues, runs out of energy, and is ranked on that size', {
  tag: '@main',
}, async ({ page, server }) => {
  const { replay, score } = botRun('classic-6x7');
  const moves = everyStep(replay.inputs);
  const game = await RoguelikeDriver.open(page, server, '/');
  await button(page, /^After Hours/).click();
  await page.getByLabel('Rows', { exact: true }).fill('6');
  await button(page, 'Fewer columns').click();
  await game.choose('New game');

  // A blocked move costs nothing, and is not recorded.
  await game.move([LEFT]);
  await expect(page.getByRole('log')).toContainText('The floor ends there.');
  await expect(page.locator('.energy .figure')).toHaveText('10');
  await game.move(moves.slice(0, 25));
  const hud = await page.locator('.energy, .moves-left, .floor').allTextContents();

  await page.reload();
  await game.choose('Continue');
  await expect(page.locator('.energy, .moves-left, .floor')).toHaveText(hud);
  // Every action gets a message.
  for (const line of [/You (step|take)/, /\+(4|8|16)/, /closes? in|swerve/, /The lift stops at floor 2/]) {
    await expect(page.getByRole('log')).toContainText(line);
  }

  await game.move(moves.slice(25));
  await game.leapUntil('results');
  await expect(verdict(page)).toContainText('Verified · Rank 1');
  await page.getByRole('link', { name: 'Leaderboard' }).click();
  await expect(page.getByRole('row', { name: 'You' })).toContainText(module.formatScore(score));
  const { entries } = await getJson(server, '/boards/roguelike/classic-6x7?rules=current');
  expect(await getJson(server, `/runs/${entries[0].run}/replay`)).toEqual(replay);
});

test('the menu offers new game, continue, high scores, instructions, credits and back; sizes name their limits', async ({
  page,
  server,
}) => {
  await RoguelikeDriver.open(page, server, '/play/roguelike');
  await expect(page.locator('.menu-choices > *')).toHaveText([
    'New game',
    'Continue',
    'High scores',
    'Instructions',
    'Credits',
    'Back',
  ]);
  await expect(button(page, 'Continue')).toBeDisabled();
  // In a window this low, the menu has two columns.
  for (const key of ['ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByText('You move twice')).toBeVisible();
  await page.keyboard.press('Escape');
  await button(page, 'Credits').click();
  await expect(page.getByText('MIT licence')).toBeVisible();
  await button(page, 'Back').click();

  const rows = page.getByLabel('Rows', { exact: true });
  await rows.press('ArrowUp');
  await expect(page).toHaveURL(/variant=classic-9x8$/);
  await rows.fill('25');
  await button(page, 'New game').click();
  await expect(rows).toBeFocused();
  await expect(rows).toHaveAttribute('aria-invalid', 'true');
  await expect(rows).toHaveAccessibleDescription('Rows and columns are each from 6 to 24.');
  await page.goto(`${server.url}/play/roguelike?variant=classic-5x8`);
  await expect(page.getByRole('alert')).toContainText('each from 6 to 24');
});

test('a click moves, a second tab takes the game over, and a damaged save is kept until asked', async ({
  page,
  server,
}) => {
  const game = await RoguelikeDriver.open(page, server, '/play/roguelike');
  await game.choose('New game');
  await game.pass(200);
  const [first] = everyStep(botRun('classic-8x8').replay.inputs);
  const start = new Run(module.game, { variant: 'classic-8x8', rules: 'current', seed: SEED }).state;
  const { x, y } = await placeOfTile(page, start.player + (first === RIGHT ? 1 : first === 1 ? -8 : 8));
  await page.mouse.click(x, y);
  await game.pass(20);
  const readSave = () => page.evaluate((key) => localStorage.getItem(key), SAVE);
  expect(JSON.parse(await readSave()).replay.inputs).toEqual([[first, 1]]);

  const other = await page.context().newPage();
  const otherGame = await RoguelikeDriver.open(other, server, '/play/roguelike');
  await otherGame.choose('Continue');
  await otherGame.move(everyStep(botRun('classic-8x8').replay.inputs).slice(1, 4));
  await expect(page.getByRole('alert')).toContainText('another tab');
  expect(countSteps(JSON.parse(await readSave()).replay.inputs)).toBe(4);

  await other.evaluate((key) => localStorage.setItem(key, '{"replay":'), SAVE);
  await other.close();
  await expect(page.getByRole('alert').first()).toContainText('damaged');
  await button(page, 'New game').click();
  expect(await readSave()).toBe('{"replay":');
  await game.choose('Start a new game');
  expect(await game.phase()).toBe('playing');
});

const [FIRST_RELEASE] = RELEASES;
const upgraded = test.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern.
  server: async ({}, use) => {
    const server = await openRelease(FIRST_RELEASE);
    await use(server);
    await server.destroy();
  },
});

upgraded(
  'a game saved by the first release ends under version 1, on its board, and the next is version 2',
  async ({ page, server }) => {
    const { localStorage: stored, player, saves } = FIRST_RELEASE.json('browser.json');
    const [{ path, replay }] = saves;
    const run = new Run(module.game, replay);
    for (const input of everyStep(replay.inputs)) run.step(input);
    const expert = module.bots.expert(run.state);
    const rest = [];
    while (!run.isOver) {
      rest.push(expert());
      run.step(rest.at(-1));
    }

    await page.goto(`${server.url}/favicon.svg`);
    await page.evaluate((items) => {
      for (const { name, value } of items) if (!name.endsWith('.language')) localStorage.setItem(name, value);
    }, stored);
    const game = await RoguelikeDriver.open(page, server, path);
    await button(page, 'Got it').click();
    await game.choose('Continue');
    await game.move(rest.slice(0, -1));
    expect((await recall(page, 'save.roguelike')).replay.rules).toBe(1);
    await game.move(rest.slice(-1));
    await game.leapUntil('results');
    await expect(verdict(page)).toContainText('Verified · Rank');
    const scoresOn = async (rules) => {
      const { entries } = await getJson(server, `/boards/roguelike/${replay.variant}?rules=${rules}`);
      return entries.filter((entry) => entry.player.id === player.id).map(({ score }) => score);
    };
    expect([await scoresOn(1), await scoresOn(2)]).toEqual([[run.score], []]);

    await game.choose('Play again');
    await expect.poll(() => game.phase()).toBe('playing');
    const next = new Run(module.game, { variant: replay.variant, rules: 2, seed: server.seed });
    await game.move([MOVES.find((move) => next.allows(move))]);
    expect((await recall(page, 'save.roguelike')).replay).toMatchObject({ variant: replay.variant, rules: 2 });
  },
);

/** Continues a bot's run from a save, after so many of its inputs. */
async function continueFrom(page, game, bot, request, steps) {
  const { replay } = playWithBot(module, bot, request);
  const inputs = [];
  for (const input of everyStep(replay.inputs).slice(0, steps)) appendInput(inputs, input);
  const save = { replay: { ...replay, inputs }, admission: { isRanked: false, seed: request.seed, reason: 'offline' } };
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [SAVE, JSON.stringify(save)]);
  // A player with a version 1 game would first be told of the new rules.
  await page.evaluate((told) => localStorage.setItem('out-of-order.lessons', JSON.stringify(told)), NEWS_READ);
  await page.goto(new URL('/play/roguelike', page.url()).href);
  await game.choose('Continue');
  await game.leap(250);
  await game.leap(250);
}

test('in version 1, a move that would hem her in to the end shows a skull, says so, and does end the night', async ({
  page,
  server,
}) => {
  const game = await RoguelikeDriver.open(page, server, '/favicon.svg');
  for (const [variant, seed, steps, way, move] of [
    ['classic-8x8', 1, 98, 'up', UP],
    ['overtime', 19, 70, 'down', DOWN],
  ]) {
    await continueFrom(page, game, 'expert', { variant, rules: 1, seed }, steps);
    await expect(page.locator('.tile-label[data-kind="fatal"]')).toHaveAttribute('data-way', way);
    await expect(page.locator('.surroundings')).toContainText(
      `${way}: clear, this ends the night, you will be hemmed in`,
    );
    await game.move([move]);
    await expect(page.locator('.energy .figure')).toHaveText('0');
  }
});

test('labels hold their words and stay apart, on the smallest and largest floors, on a desktop and a phone', async ({
  page,
  server,
}) => {
  const game = await RoguelikeDriver.open(page, server, '/favicon.svg');
  for (const [variant, seed, steps] of [
    ['classic-6x6', 3, 40],
    ['overtime', 3, 149],
    ['classic-24x24', 3, 150],
  ]) {
    await continueFrom(
      page,
      game,
      variant === 'classic-24x24' ? 'novice' : 'expert',
      { variant, rules: 1, seed },
      steps,
    );
    for (const viewport of [
      { width: 390, height: 664 },
      { width: 1280, height: 720 },
    ]) {
      await page.setViewportSize(viewport);
      await page.waitForFunction((width) => innerWidth === width, viewport.width);
      for (const _ of [1, 2, 3]) await game.leap(250);
      const { count, faults } = await page.locator('.tile-label').evaluateAll(inspectLabels);
      expect(count, variant).toBeGreaterThan(1);
      expect(faults, `${variant} at ${viewport.width}`).toEqual([]);
    }
  }
});

/** Runs in the page. */
function inspectLabels(labels) {
  const boxes = labels.map((label) => label.getBoundingClientRect());
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const faults = labels.flatMap((label, index) => {
    const contents = document.createRange();
    contents.selectNodeContents(label);
    const spills = contents.getBoundingClientRect().width > boxes[index].width;
    return spills || boxes.slice(0, index).some((box) => meet(box, boxes[index])) ? [label.outerHTML] : [];
  });
  return { count: labels.length, faults };
}

for (const [device, hasTouch, told] of [
  ['keys', false, /^Press the (\w+) arrow$/],
  ['a finger', true, /^Swipe (\w+), or tap/],
]) {
  test.describe(`with ${device}`, () => {
    test.use({ hasTouch });
    test('the coach says what to press, then points the way, and leaves after two floors', async ({ page, server }) => {
      const game = await RoguelikeDriver.open(page, server, '/play/roguelike');
      await game.choose('New game');
      const coach = page.locator('.coach b:visible');
      const { replay } = botRun('classic-8x8');
      const run = new Run(module.game, replay);
      const moves = everyStep(replay.inputs);
      const playUntil = async (isThere) => {
        const from = run.steps;
        while (!isThere()) run.step(moves[run.steps]);
        await game.move(moves.slice(from, run.steps));
      };
      await playUntil(() => run.steps === 1);
      await expect(coach).toHaveText(told);
      await playUntil(() => run.steps === 3);
      await expect(coach).toHaveText(/This snack gives|green exit/);
      await expect(page.locator('.coach-arrow .icon')).toBeInViewport();
      await playUntil(() => run.state.level.number === 2);
      await expect(coach).toHaveText(/machines/i);
      await playUntil(() => run.state.level.number === 3);
      await expect(coach).toHaveCount(0);
      expect(await recall(page, 'lessons')).toContain('roguelike');
    });
  });
}

test.describe('on a phone, a tap on the top of something tall is a tap on its tile', () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 664 } });
  const isCabinet = ({ walls, vending }, tile) => walls[tile] === 1 && tile !== vending.tile;
  const beside = (player) => (player % 8 < 7 ? player + 1 : undefined);

  /** Starts Overtime, and walks by the shortest way to where `find` names a tile. Gives that tile. */
  async function walkUntil(page, server, find) {
    const ways = [{ run: new Run(module.game, { variant: 'overtime', rules: 'current', seed: SEED }), moves: [] }];
    for (const { run, moves } of ways) {
      const tile = find(run.state);
      if (tile !== undefined) {
        const game = await RoguelikeDriver.open(page, server, '/play/roguelike?variant=overtime');
        await game.choose('New game');
        await game.move(moves);
        await game.pass(600);
        return { game, tile };
      }
      for (const move of MOVES.filter((each) => run.allows(each))) {
        const next = run.clone();
        next.step(move);
        const isNew = next.state.level.number === 1 && ways.every((way) => way.run.state.player !== next.state.player);
        if (isNew) ways.push({ run: next, moves: [...moves, move] });
      }
    }
    throw new Error('The first floor has no such place.');
  }

  async function tapOver(page, game, tile, height, towardsBack) {
    const { x, y } = await placeOfTile(page, tile, height, towardsBack);
    await page.touchscreen.tap(x, y);
    await game.pass(20);
  }

  test('a vending machine pays', async ({ page, server }) => {
    const { game, tile } = await walkUntil(page, server, ({ level: { vending }, player }) =>
      beside(player) === vending.tile || beside(vending.tile) === player ? vending.tile : undefined,
    );
    await tapOver(page, game, tile, 0.78, 0.1);
    await expect(page.getByRole('log')).toContainText('The machine coughs up.');
  });

  test('a cabinet is in the way', async ({ page, server }) => {
    const { game, tile } = await walkUntil(page, server, ({ level, player }) =>
      isCabinet(level, beside(player)) ? beside(player) : undefined,
    );
    await tapOver(page, game, tile, 0.56, 0.3);
    await expect(page.getByRole('log')).toContainText('A cabinet is in the way.');
  });

  test('a cabinet that hides part of an open tile does not move her there', async ({ page, server }) => {
    const { game, tile } = await walkUntil(page, server, ({ level, player }) =>
      level.walls[beside(player)] === 0 && isCabinet(level, beside(player) + 8) ? beside(player) + 8 : undefined,
    );
    const energy = page.locator('.energy .figure');
    const before = await energy.textContent();
    await tapOver(page, game, tile, 0.56, 0.3);
    expect(await energy.textContent()).toBe(before);
    await tapOver(page, game, tile - 8, 0, 0.3);
    await expect(energy).not.toHaveText(before);
  });
});

/** Where a point over a tile of an 8 × 8 floor is on the page, by the camera's angles and the pins' own scale. */
function placeOfTile(page, tile, height = 0, towardsBack = 0) {
  return page.locator('.pins').evaluate(
    (pins, [x, y, z]) => {
      const [yaw, pitch, unit] = [Math.PI / 9, 0.88, Number.parseFloat(pins.style.getPropertyValue('--unit'))];
      const origin = pins.getBoundingClientRect();
      return {
        x: origin.x + unit * (x * Math.cos(yaw) - z * Math.sin(yaw)),
        y: origin.y + unit * ((x * Math.sin(yaw) + z * Math.cos(yaw)) * Math.sin(pitch) - y * Math.cos(pitch)),
      };
    },
    [(tile % 8) + 0.5, height, Math.floor(tile / 8) + 0.5 - towardsBack],
  );
}

test('a puzzle is undone by key and by button, also when the energy is gone, and is finished for three stars', async ({
  page,
  server,
}) => {
  const variant = 'career-post-room-after-hours';
  const { replay, score } = botRun(variant);
  const energy = page.locator('.energy .figure');
  await remember(page, server, { stars: { 'career-post-room-crunch': 1 } });
  const game = await RoguelikeDriver.open(page, server, `/play/roguelike?variant=${variant}`);
  await game.choose('Start');

  await game.move([UP, DOWN]);
  await expect(energy).toHaveText('22');
  await page.keyboard.press('z');
  await game.move([]);
  await expect(energy).toHaveText('23');

  await game.move(Array.from({ length: 24 }, (_, move) => (move % 2 ? UP : DOWN)));
  await expect(page.getByText('Out of energy')).toBeVisible();
  await button(page, 'Undo').click();
  await game.move([]);
  await expect(energy).not.toHaveText('0');
  expect(await page.evaluate((key) => localStorage.getItem(key), SAVE)).toBeNull();

  await button(page, 'Start over').click();
  await game.move(everyStep(replay.inputs));
  await expect(energy).toHaveText(String(score));
  await game.leapUntil('results');
  await expect(verdict(page)).toContainText('Verified');
  expect(await recall(page, 'stars')).toMatchObject({ [variant]: 3 });
});
