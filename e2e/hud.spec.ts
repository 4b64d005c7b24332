import { seconds } from '@out-of-order/engine';
import { expect } from 'playwright/test';
import { FRAME_MS } from '../scripts/lib/game-driver.ts';
import { test } from './fixtures.ts';
import { inspect } from './layout/inspect.ts';
import { Visit } from './layout/visit.ts';

const FRAMES = 90;

/**
 * Runs in the page. Counts, for each component, the frames in which it was rendered. A render that changes nothing
 * leaves no trace in the DOM, so this reads Preact's own tree: `__k` holds children, and `__c` the component.
 */
function countRenders() {
  const seen = new Map();
  const visit = (node) => {
    if (node?.__c) {
      const { last = node, renders = 0 } = seen.get(node.__c) ?? {};
      seen.set(node.__c, {
        last: node,
        renders: renders + Number(node !== last),
        inside: node.__e?.parentElement?.getAttribute('class'),
      });
    }
    node?.__k?.forEach(visit);
  };
  const look = () => {
    visit(document.querySelector('#app').__k);
    requestAnimationFrame(look);
  };
  look();
  return seen;
}

// A newcomer has a coach, and the largest floor has a sign that points to the exit.
for (const [game, variant, shows] of [
  ['printers', 'overtime', '.coach-trail'],
  ['bungeoppang', 'overtime', '.coach-arrow'],
  ['roguelike', 'classic-24x24', '.exit-sign'],
]) {
  test(`in ${game}, no part of the page is rendered again for each frame`, async ({ page, server }) => {
    const visit = await Visit.begin(page, server, 'en');
    const reach = () => (game === 'roguelike' ? visit.enterFromMenu() : visit.start());
    await visit.open({ path: `/play/${game}?variant=${variant}`, reach, shows: '.hud' });
    await visit.wait(seconds(3));
    await expect(page.locator(shows)).toBeAttached();
    const seen = await page.evaluateHandle(countRenders);
    // A dash recharges, a bread bakes, and the clerk takes a step.
    for (const key of ['ArrowRight', 'Space', 'KeyQ']) {
      await page.keyboard.press(key);
      await page.clock.runFor((FRAMES / 3) * FRAME_MS);
    }
    const counts = await seen.evaluate((map) => [...map.values()].map(({ renders, inside }) => ({ renders, inside })));
    expect(counts.some(({ renders }) => renders > 0)).toBe(true);
    expect(counts.filter(({ renders }) => renders > FRAMES / 4)).toEqual([]);
  });
}

test('the legend covers no tiles in a close-up, and is back in the overview', async ({ page, server }) => {
  const visit = await Visit.begin(page, server, 'en');
  const reach = () => visit.enterFromMenu();
  await visit.open({ path: '/play/roguelike?variant=classic-24x24', reach, shows: '.exit-sign' });
  const isLegendShown = async () =>
    !(await page.evaluate(inspect, { shows: '.legend' })).faults.includes('hidden: .legend');
  expect(await isLegendShown()).toBe(false);
  await page.getByRole('button', { name: 'Overview' }).click();
  await expect.poll(isLegendShown).toBe(true);
});
