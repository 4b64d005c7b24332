import { expect } from 'playwright/test';
import { recall, remember, test } from './fixtures.ts';
import { plugIn } from './gamepad.ts';

test.use({ viewport: { width: 1024, height: 600 }, hasTouch: true });

const POST_ROOM_DONE = {
  'career-post-room-morning': 2,
  'career-post-room-afternoon': 2,
  'career-post-room-crunch': 1,
  'career-post-room-after-hours': 1,
};

test('Play leads a newcomer to the first level, and others are picked by keys, touch and gamepad', async ({
  page,
  server,
}) => {
  const tab = (name) => page.getByRole('tab', { name });
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  async function expectLevel(name) {
    await expect(page.locator('.briefing .caption').first()).toHaveText(name);
    await page.goBack();
    await page.locator('main.title, main.career').waitFor();
  }

  const { game, press } = await plugIn(page, server, '/');
  await keys('Enter');
  await expectLevel('Post Room · Morning');

  await remember(page, server, { stars: POST_ROOM_DONE });
  await page.goto(`${server.url}/career`);
  await expect(tab('Sales, 0 of 15 stars')).toHaveAttribute('aria-selected', 'true');
  await expect
    .poll(() => game.leap(250).then(() => recall(page, 'lessons')), { intervals: [20] })
    .toEqual(['tower.sales']);

  await keys('ArrowLeft', 'ArrowUp');
  await expect(tab('Studio, Locked')).toBeFocused();
  await expect(page.getByRole('listitem').first()).toContainText('Needs a star in Sales · Crunch');
  await expect(page.getByRole('tabpanel').getByRole('button')).toHaveCount(0);
  await keys('ArrowDown', 'ArrowDown', 'ArrowRight', 'Enter');
  await expectLevel('Post Room · Lunch');

  await press('left', 'up', 'start');
  await expectLevel('Sales · Morning');

  await game.leap(250);
  const { x, y, width, height } = await page.locator('.stage-window').boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height * 0.13);
  await expect(tab('Boardroom')).toHaveAttribute('aria-selected', 'true');
  await tab('Post Room, 6 of 15 stars').tap();
  await page.getByRole('button', { name: /^Crunch/ }).tap();
  await expectLevel('Post Room · Crunch');
});
