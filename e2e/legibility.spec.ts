import { expect, test } from 'playwright/test';
import { loadScript } from './scenes/load-script.ts';

/** In CIE L*, of which about 2 is the least that can be seen. */
const PLAINLY_DARKER = 15;

loadScript('legibility/page.ts', 'legibility');

test('from each camera, the player hides no warning, and is told from an intern without the help of colour', async ({
  page,
}) => {
  for (const size of [
    { width: 800, height: 540 },
    { width: 390, height: 664 },
  ]) {
    await page.setViewportSize(size);
    await page.evaluate('new Promise((resolve) => new ResizeObserver(() => resolve()).observe(document.body))');
    expect
      .soft(await page.evaluate('legibility.findHiddenWarnings()'))
      .toEqual({ shown: ['sputtering', 'broken', 'incoming'], hidden: [] });

    for (const [player, ...interns] of await page.evaluate('legibility.measurePeople()')) {
      expect.soft(player.points, 'Her ring is round.').toBe(1);
      for (const { lightness, points } of interns) {
        expect.soft(points, 'An intern’s ring is spiked.').toBeGreaterThanOrEqual(3);
        for (const [vision, light] of Object.entries(player.lightness))
          expect.soft(light - lightness[vision], vision).toBeGreaterThan(PLAINLY_DARKER);
      }
    }
  }
});
