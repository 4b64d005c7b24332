import { bungeoppang, OVERTIME_1 as WEEK } from '@out-of-order/games/bungeoppang';
import { OVERTIME_1 as NIGHT, roguelike } from '@out-of-order/games/roguelike';
import { expect, test, vi } from 'vitest';
import { views as stallViews } from './bungeoppang/mechanics/views.ts';
import { roguelikeEntry } from './roguelike/entry.ts';
import { views as nightViews } from './roguelike/mechanics/views.ts';

// The stall's views reach its layout, which asks for the shape of the window as it loads.
vi.hoisted(() => vi.stubGlobal('matchMedia', () => new EventTarget()));

const start = (game, rules) => game.start(rules, { seed: 1, daily: false });

test.each([
  ['offers', {}, 'On floors 2, 4, 6, and 8, keep one of 3'],
  ['offers', { offers: { ...NIGHT.offers, every: 3, size: 6 } }, 'On floors 3 and 6, keep one of 6'],
  ['cooler', { puddles: { ...NIGHT.puddles, cost: 9 } }, 'cost 9'],
  ['head-start', { movesPerTurn: 5 }, '7 moves'],
  ['crumbs', { crumbs: { reach: 1, stunsFor: 4 } }, 'within 1 tile for 4 turns'],
  ['cover', { cover: { damagePercent: 30 } }, '30%'],
])('the card for After Hours’ %s takes its numbers from the rules', (mechanic, change, told) => {
  expect(nightViews.cardOf(start(roguelike, { ...NIGHT, ...change }), mechanic).rule).toContain(told);
});

test('After Hours’ instructions take their numbers from the rules', () => {
  const lines = roguelikeEntry.instructions(() => 'K', { ...NIGHT, energyPerMove: 4, movesPerTurn: 3 });
  expect(lines.join()).toMatch(/costs 4 energy.*You move 3 times/);
});

test.each([
  ['week', { week: { ...WEEK.week, targets: [1, 2, 3] } }, '3 days'],
  ['streak', { streak: { percentPerOrder: 5, longest: 4 } }, '20% more'],
  ['manager', { manager: { haste: 3, tipTimes: 2 } }, '3 times as fast, and tips twice'],
  ['timer', {}, 'twice as long'],
  ['tip-jar', { prices: { ...WEEK.prices, tip: 100 } }, '25% bigger'],
  ['gas', {}, '0.5 seconds'],
])('the card for the stall’s %s takes its numbers from the rules', (mechanic, change, told) => {
  expect(stallViews.cardOf(start(bungeoppang, { ...WEEK, ...change }), mechanic).rule).toContain(told);
});

test.each([
  ['After Hours', roguelike, nightViews, NIGHT.offers.perks],
  ['the stall', bungeoppang, stallViews, WEEK.week.upgrades],
])('in %s, Classic has no cards, and all that Overtime offers has one', (_title, game, views, offered) => {
  const [classic, overtime] = game.variants.map(({ versions }) => views.featuresOf(start(game, versions[0])));
  expect(classic).toEqual({});
  expect(Object.keys(overtime)).toEqual(expect.arrayContaining([...offered]));
});
