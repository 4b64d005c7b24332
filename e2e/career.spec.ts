import { isFinale, isPuzzle } from '@out-of-order/engine';
import { expect } from 'playwright/test';
import { Journey, LEVELS } from './career/journey.ts';
import { button, callAs, readBoard, recall, remember, test, verdict } from './fixtures.ts';

const [MORNING, LUNCH, AFTERNOON, CRUNCH] = LEVELS;
const results = (page) => page.getByRole('region', { name: 'Results' });
const earnedStars = (page) => results(page).locator('.star-marks [data-earned="true"]');

test('a new player earns stars, opens Sales, puts on an outfit, and is seen in it on a board and on another device', {
  tag: '@main',
}, async ({ page, server, newVisitor }) => {
  const journey = await Journey.open(page, server);
  await page.getByRole('button', { name: /^Play/ }).press('Enter');
  await journey.play(MORNING, 'idle');
  await expect(earnedStars(page)).toHaveCount(0);
  await expect(button(page, 'Skip it')).toHaveCount(0);

  await journey.play(MORNING);
  await expect(earnedStars(page)).toHaveCount(3);
  await expect(results(page)).toContainText('New outfit: Postie');
  await button(page, 'Wear it').click();
  await expect(results(page).locator('tr[aria-current] [data-outfit="postie"]')).toBeVisible();

  await page.getByRole('link', { name: 'Home' }).click();
  await page.getByRole('button', { name: /^Afternoon/ }).click();
  await journey.play(AFTERNOON);
  await page.keyboard.press('Enter');
  await journey.play(CRUNCH);
  await expect(results(page)).toContainText('Sales is open!');
  await expect(verdict(page)).toContainText('Verified');

  const stranger = await newVisitor();
  await stranger.goto(`${server.url}/boards/printers/${CRUNCH.name}`);
  await expect(stranger.locator('tbody [data-outfit="postie"] svg')).toBeVisible();
  await stranger.goto(`${server.url}/play/printers?variant=career-sales-morning`);
  await expect(stranger.getByRole('status').first()).toContainText('Earn a star in Post Room · Crunch first.');

  await remember(stranger, server, { player: await recall(page, 'player') });
  await stranger.goto(`${server.url}/play/printers?variant=career-sales-morning`);
  await expect(stranger.getByRole('button', { name: /^Start/ })).toBeVisible();
  await expect.poll(async () => (await recall(stranger, 'look'))?.chosen.outfit).toBe('postie');
});

test('a bot’s inputs carry a browser through all thirty levels to the credits', async ({ page, server }) => {
  test.setTimeout(600_000);
  const journey = await Journey.open(page, server);
  await page.getByRole('button', { name: /^Play/ }).press('Enter');
  for (const level of LEVELS) {
    const score = await journey.play(level);
    await expect(page.locator('.results-score'), level.name).toHaveText(score.toLocaleString('en'));
    await expect(verdict(page)).toContainText(isPuzzle(level) ? 'Verified' : 'Verified · Rank 1');
    await page.keyboard.press('Enter');
    if (isFinale(level.level)) {
      await expect(page.getByRole('heading', { level: 1 })).toHaveText('Everything is in order');
      await page.getByRole('link', { name: 'The tower' }).press('Enter');
    }
    // The tower shows the next department, with its first level under the focus.
    if (isFinale(level.level) || (isPuzzle(level) && level !== LEVELS.at(-1))) {
      await expect(page.locator('main.career .level.primary')).toBeFocused();
      await page.keyboard.press('Enter');
    }
  }
  const { departments } = await callAs(await recall(page, 'player'), server, 'GET', '/career');
  const ranked = departments.flatMap(({ levels }) => levels.map(({ variant, earned }) => [variant, earned]));
  expect(Object.fromEntries(ranked)).toEqual(await recall(page, 'stars'));
  expect(ranked.filter(([, earned]) => earned === 0)).toEqual([]);
});

test('stars without a server open levels and outfits in this browser, and others see none of it', async ({
  page,
  server,
}) => {
  await remember(page, server, { stars: { [MORNING.name]: 2 } });
  await page.route('**/api/tickets', (route) => route.abort());
  // An unranked run draws its own seed.
  await page.addInitScript(() => {
    Math.random = () => 0;
  });
  const journey = await Journey.open(page, server, `/play/bungeoppang?variant=${LUNCH.name}`);
  await journey.play(LUNCH, 'expert', 0);
  await expect(verdict(page)).toContainText('Unranked');
  await button(page, 'Wear it').click();

  await page.goto(`${server.url}/wardrobe`);
  await expect(button(page, 'Postie')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByText('Others will see this outfit once')).toBeVisible();
  await expect(button(page, 'Beanie, at 7 stars')).toHaveAttribute('aria-disabled', 'true');
  await button(page, 'Curls').click();
  const player = await recall(page, 'player');
  await expect
    .poll(async () => (await callAs(player, server, 'GET', '/career')).look)
    .toMatchObject({ outfit: 'overalls', hair: 'curls' });
  expect((await readBoard(server, `bungeoppang/${LUNCH.name}`)).entries).toEqual([]);
});
