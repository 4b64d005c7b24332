import { CLASSIC_1 } from '@out-of-order/games/printers';
import { expect } from 'playwright/test';
import { PrintersDriver } from '../scripts/lib/printers-driver.ts';
import { test } from './fixtures.ts';
import { inspect } from './layout/inspect.ts';

const PHONE = { width: 390, height: 664 };
const [COLUMNS, ROWS] = [CLASSIC_1.floorPlan[0].length, CLASSIC_1.floorPlan.length];

test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

/** In pixels, without the walls. The room's outline has the foot of each wall's end, and the near corner. */
function areaOfFloor([, , leftEnd, , backEnd, near]) {
  const [a, b] = [leftEnd, backEnd].map(([x, y]) => [x - near[0], y - near[1]]);
  // Those points stand off the floor, so this is scaled down by more than they do.
  return (Math.abs(a[0] * b[1] - a[1] * b[0]) * COLUMNS * ROWS) / ((COLUMNS + 0.7) * (ROWS + 0.6));
}

for (const query of ['variant=classic', 'variant=overtime', 'daily=true']) {
  test(`on an upright phone with ${query}, the floor takes a third of the screen, and it and its warnings are in the clear`, async ({
    page,
    server,
  }) => {
    const game = await PrintersDriver.open(page, server, `/play/printers?${query}`);
    await game.start('Enter');
    await game.pass(50);
    const { faults, floor } = await page.evaluate(inspect);
    expect(faults).toEqual([]);
    expect(floor.flat().filter(([x, y]) => x < 0 || x > PHONE.width || y < 0 || y > PHONE.height)).toEqual([]);
    expect(areaOfFloor(floor[0]) / (PHONE.width * PHONE.height)).toBeGreaterThan(1 / 3);
  });
}
