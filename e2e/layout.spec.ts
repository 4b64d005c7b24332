import { everyStep, Run, seconds } from '@out-of-order/engine';
import { bungeoppang, CLICK } from '@out-of-order/games/bungeoppang';
import { expect } from 'playwright/test';
import { ManualTicker } from '../scripts/lib/manual-ticker.ts';
import { StallDriver } from '../scripts/lib/stall-driver.ts';
import { getJson, giveUp, readBoard, SEED, test, verdict } from './fixtures.ts';
import { hasKoreanFont } from './layout/inspect.ts';
import { SCREENS, SHIFT_UNSERVED, WEEK } from './layout/screens.ts';
import { SIZES, Visit } from './layout/visit.ts';

/** At 400% zoom, the shop or a notice needs most of the window. */
const ROOMY_SIZES = SIZES.filter(({ height }) => height > 256);

test.use({ ticker: new ManualTicker() });

for (const language of ['en', 'ko', 'pt']) {
  test(`on every screen at every size in ${language}, nothing overlaps, no text is cut and every control can be reached`, async ({
    page,
    server,
  }) => {
    test.slow();
    const visit = await Visit.begin(page, server, language);
    await expect(page.locator('html')).toHaveAttribute('lang', language);
    if (language === 'ko') expect(await page.evaluate(hasKoreanFont), 'A Korean font is installed.').toBe(true);
    const faults = [];
    for (const screen of SCREENS) {
      await test.step(screen.name, async () => {
        await visit.open(screen);
        for (const size of screen.sizes ?? SIZES)
          for (const fault of await visit.faultsAt(size, screen))
            faults.push(`${screen.name}, ${size.width} × ${size.height}: ${fault}`);
        // Colours do not depend on the language.
        if (language === 'en')
          for (const fault of await visit.tryForcedColours()) faults.push(`${screen.name}: ${fault}`);
      });
    }
    expect(faults).toEqual([]);
  });
}

test('each of the layout’s checks finds a fault that is put in its way', async ({ page, server }) => {
  const visit = await Visit.begin(page, server, 'en');
  const restyle = (css) =>
    page.evaluate((text) => {
      document.adoptedStyleSheets = [new CSSStyleSheet()];
      document.adoptedStyleSheets[0].replaceSync(text);
    }, css);
  const faultsWith = async (css, screen = {}) => {
    await restyle(css);
    return visit.faultsAt(SIZES[0], screen);
  };
  const openFaultless = async (screen) => {
    await restyle('');
    await visit.open(screen);
    expect(await visit.faultsAt(SIZES[0], screen)).toEqual([]);
  };

  await openFaultless({ path: '/play/printers', shows: '.prompt' });
  expect(await faultsWith('.queue { translate: -100px }')).toContain('overlap: the score slot and the gauge slot');
  expect(await faultsWith('.prompt { translate: 0 -220px }')).toContain('overlap: the message slot covers the floor');
  expect(await faultsWith('.queue-trend { width: 20px; overflow: hidden }')).toEqual(['cut: "All clear"']);
  expect(await faultsWith('.wrench .card { width: 60px }')).toContain('cut: "Fetch one"');
  expect(await faultsWith('.touch-surface { z-index: 9 }')).toContain('out of reach: button square "Mute"');
  expect(await faultsWith('.prompt { display: none }', { shows: '.prompt' })).toEqual(['hidden: .prompt']);
  expect(await faultsWith('.prompt { margin-left: -50px }')).toContainEqual(
    expect.stringMatching(/^cut: card message/),
  );
  expect(await faultsWith('.prompt { height: 250px }', { steady: true })).toEqual(['the picture has moved']);
  // The outline is published again whenever the picture moves, so it must be still first.
  await faultsWith('');
  await visit.wait(seconds(1));
  await page.locator('#stage').evaluate((stage) => stage.removeAttribute('data-subject'));
  expect(await visit.faultsAt(SIZES[0], {})).toEqual(['hidden: the floor']);

  await openFaultless({
    path: '/play/bungeoppang',
    reach: () => visit.cook(SHIFT_UNSERVED, 200),
    shows: '.customer .bar',
  });
  expect(await faultsWith('.customer .bar { scale: 1 20 }')).toContain('overlap: bar "" and the score slot');
  expect(await faultsWith('.hotspot.mould { scale: 8 }')).toContain('overlap: the buttons slot covers the floor');

  await openFaultless({ path: '/settings', shows: '.key-group' });
  expect(await faultsWith('.scrolls { overflow: hidden }')).toContain('out of reach: button "What is stored"');
  const scrolledAway = { shows: '[href="/privacy"]', repeat: () => {} };
  expect(await faultsWith('', scrolledAway)).toEqual(['hidden: [href="/privacy"]']);

  await openFaultless({ path: '/boards/printers/classic', shows: '.scrolls tbody' });
  expect(await visit.tryForcedColours()).toEqual([]);
  await restyle('.icon, .tabs > * { forced-color-adjust: auto; background: none }');
  expect(await visit.tryForcedColours()).toEqual(
    expect.arrayContaining(['vanishes in forced colours: icon', 'vanishes in forced colours: a in tabs']),
  );
});

test('no button of the shop opens where the tubs and the bag were, under a player who is still tapping', async ({
  page,
  server,
}) => {
  const visit = await Visit.begin(page, server, 'pt');
  const boxesOf = async (selector, size) => {
    await visit.resize(size);
    return page.locator(selector).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  };
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

  await visit.open({
    path: '/play/bungeoppang?variant=overtime',
    reach: () => visit.cook(WEEK.inputs, 850),
    shows: '.bagged',
  });
  const tapped = new Map();
  for (const size of ROOMY_SIZES) tapped.set(size, await boxesOf('.tub, .bagged, .bag-front', size));
  await visit.resize(SIZES.at(-1));
  await visit.open({ reach: () => visit.wait(seconds(32)), shows: '.choice-panel' });
  for (const size of ROOMY_SIZES) {
    const buttons = await boxesOf('.choice-panel button', size);
    expect(buttons).toHaveLength(4);
    const covered = tapped.get(size).filter((box) => buttons.some((button) => meet(box, button)));
    expect(covered, `${size.width} × ${size.height}`).toEqual([]);
  }
});

/** Makes the page give notice that it cannot save. */
async function failToSave(page) {
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await page.keyboard.press('KeyM');
}

for (const id of ['printers', 'bungeoppang']) {
  test(`before a run of ${id}, a notice has room of its own, and it leaves when play starts`, async ({
    page,
    server,
  }) => {
    const visit = await Visit.begin(page, server, 'pt');
    await visit.open({ path: `/play/${id}`, shows: '.prompt' });
    await failToSave(page);
    for (const size of ROOMY_SIZES)
      expect(await visit.faultsAt(size, { shows: '.notice' }), `${size.width} × ${size.height}`).toEqual([]);
    await visit.start();
    await expect(page.locator('.notice')).toHaveCount(0);
  });
}

test('in After Hours, a notice waits for a pause', async ({ page, server }) => {
  const visit = await Visit.begin(page, server, 'en');
  await visit.open({ path: '/play/roguelike', reach: () => visit.enterFromMenu(), shows: '.prompt' });
  await failToSave(page);
  // Longer than a notice stays.
  for (let second = 0; second < 11; second++) {
    await visit.wait(seconds(1));
    expect(await page.locator('.notice').count()).toBe(0);
  }
  await page.keyboard.press('Escape');
  await expect(page.locator('.notice')).toContainText('not letting the game save');
});

for (const width of [750, 844]) {
  test(`with a phone ${width} wide on its side, a tap on a bread in the bag throws away that bread`, async ({
    server,
    newVisitor,
  }) => {
    const page = await newVisitor({ viewport: { width, height: 340 }, hasTouch: true, isMobile: true });
    const run = new Run(bungeoppang, { variant: 'classic', rules: 'current', seed: SEED });
    for (const input of everyStep(SHIFT_UNSERVED)) if (run.state.bag.some(({ filling }) => !filling)) run.step(input);
    const game = await StallDriver.open(page, server, '/play/bungeoppang');
    await game.start('Enter');
    await game.play(SHIFT_UNSERVED, 0, run.steps, 'type');

    const breads = await Promise.all((await page.locator('.bagged .filling').all()).map((each) => each.boundingBox()));
    expect(breads).toHaveLength(8);
    for (const [index, { x, y, ...size }] of breads.entries()) {
      // Low on the front row is next to the bag's own button, and high on the back row is next to the kettle.
      await page.touchscreen.tap(x + size.width / 2, y + size.height * (index < 4 ? 0.9 : 0.1));
      await game.passUntilStep(run.steps + 2 * (index + 1));
    }
    await giveUp(page, game);
    await expect(verdict(page)).toContainText('Verified');
    const { entries } = await readBoard(server, 'bungeoppang/classic');
    const { inputs } = await getJson(server, `/runs/${entries[0].run}/replay`);
    const tapped = everyStep(inputs).slice(run.steps, -1).filter(Boolean);
    expect(tapped).toEqual(breads.map((_, index) => CLICK.bag + index));
  });
}
