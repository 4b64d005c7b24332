import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { expect } from 'playwright/test';
import { GameDriver } from '../scripts/lib/game-driver.ts';
import { ROOT } from '../scripts/lib/process.js';
import { test } from './fixtures.ts';

const SOURCE = join(ROOT, 'apps/web/src');

/** Runs in the page, for its parser. Lists the rules that could outrank or reach further than they should. */
function findStrays({ css, game }) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  const headOf = (rule) => rule.cssText.split('{')[0].trim();
  const unscoped = (rule) => {
    if (rule instanceof CSSKeyframesRule || rule.selectorText === `[data-game="${game}"]`) return [];
    return rule instanceof CSSConditionRule ? [...rule.cssRules].flatMap(unscoped) : [`unscoped: ${headOf(rule)}`];
  };
  return [...sheet.cssRules].flatMap((rule) => {
    if (rule instanceof CSSLayerStatementRule) return [];
    if (!(rule instanceof CSSLayerBlockRule)) return [`in no layer: ${headOf(rule)}`];
    if (rule.cssText.includes('!important')) return [`!important in ${rule.name}`];
    if ((rule.name === 'games') !== Boolean(game)) return [`in the wrong layer: ${rule.name}`];
    return game ? [...rule.cssRules].flatMap(unscoped) : [];
  });
}

test('every rule is in a layer, and a game’s rules are in the games’ layer and inside that game', async ({ page }) => {
  const files = readdirSync(SOURCE, { recursive: true }).filter((file) => file.endsWith('.css'));
  expect(files).not.toEqual([]);
  for (const file of files) {
    const [folder, id] = file.split(sep);
    const sheet = { css: readFileSync(join(SOURCE, file), 'utf8'), game: folder === 'games' && id };
    expect(await page.evaluate(findStrays, sheet), file).toEqual([]);
  }

  const css = 'a {} @layer pages {} @layer games { b {} } @layer games { i { top: 0 !important } }';
  expect(await page.evaluate(findStrays, { css, game: 'printers' })).toEqual([
    'in no layer: a',
    'in the wrong layer: pages',
    'unscoped: b',
    '!important in games',
  ]);
});

test('in the built page, a game’s rule beats a default and loses to a widget, whatever its selector', async ({
  page,
  server,
}) => {
  const game = await GameDriver.open(page, server);
  await game.phase();
  await page.evaluate(() => {
    document.adoptedStyleSheets = [new CSSStyleSheet()];
    document.adoptedStyleSheets[0].replaceSync('@layer games { #app .slot { display: none } * { min-height: 1px } }');
  });
  await expect(page.locator('[data-slot="message"]')).toHaveCSS('min-height', '1px');
  await expect(page.locator('[data-slot="message"]')).toHaveCSS('display', 'flex');
});
