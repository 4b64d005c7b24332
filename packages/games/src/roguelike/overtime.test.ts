import { describe, expect, test } from 'vitest';
import { roguelike } from './game.ts';
import { DOWN, RIGHT } from './grid.ts';
import { readMarks } from './marks.ts';
import { CHOOSE, offerOn } from './mechanics/offers.ts';
import { OVERTIME_1 } from './overtime.ts';
import { board, scenario } from './testing/scenario.ts';

describe('perks', () => {
  test.each([
    ['shove', '@S...E', 'r', '.@S..E', 49, 1],
    ['shove', '@S#..E ......', 'r', '@S#..E ......', 50, 2],
    ['swap', '@v...E', 'r', 'v@...E', 49, 1],
    ['swap', '@S...E ......', 'r', '@S...E ......', 50, 2],
    ['static', '@..S.E', 'rrlr', '..@S.E', 36, 2],
    ['vault', '@#...E', 'r', '.#@..E', 49, 1],
    ['vault', '@##..E ......', 'r', '@##..E ......', 50, 2],
    ['long-arms', '@.c..E .d...p', 'r', '.@...E .....p', 61, 1],
    ['ledge', '@....E ...... ......', 'u', '.....E ...... @.....', 49, 1],
    ['ledge', '@....E ...... ......', 'l', '@....E ...... ......', 50, 2],
    ['glide', '@....E', 'rr', '..@..E', 48, 1],
    ['glide', '@....E', 'rl', '@....E', 48, 2],
    ['sugar-rush', '@c...E', 'r', '.@...E', 53, 2],
    ['crumbs', '@c.S.E', 'rr', '..@S.E', 52, 2],
    ['wellies', '@~...E', 'r', '.@...E', 49, 2],
    ['cover', '@..S.E ..#...', 'rr', '..@S.E ..#...', 43, 2],
    ['cover', '@..S.E .#....', 'rr', '..@S.E .#....', 38, 2],
  ])('%s: in %s, %s gives %s', (perk, drawing, keys, after, energy, movesLeft) => {
    const game = scenario(drawing, { perks: [perk] });
    game.press(keys);
    expect([game.picture(), game.state.energy, game.state.movesLeft]).toEqual([board(after), energy, movesLeft]);
  });

  test('head-start: the first turn on each floor has four moves', () => {
    const game = scenario(`${'........ '.repeat(7)} ......@E`, { perks: ['head-start'], number: 2 });
    game.press('r');
    expect([game.state.level.number, game.state.movesLeft]).toEqual([3, 4]);
  });

  test('a shoved machine loses one turn, and a shocked one three', () => {
    const attacksIn = (perk, drawing, turns) => {
      const game = scenario(drawing, { perks: [perk] });
      return turns.map((keys) => game.press(keys).includes('enemy-attacked'));
    };
    expect(attacksIn('shove', '.@S...E', ['rr', 'lr'])).toEqual([false, true]);
    expect(attacksIn('static', '@..S..E', ['rr', 'lr', 'lr', 'lr', 'lr'])).toEqual([true, false, false, false, true]);
  });
});

describe('offers', () => {
  test('come on every second level, three at a time, until each perk has come up once', () => {
    const offers = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((level) => offerOn(OVERTIME_1, 9, level));
    expect(offers.map(({ length }) => length)).toEqual([0, 3, 0, 3, 0, 3, 0, 3, 0, 0]);
    expect(offers.flat().sort()).toEqual(OVERTIME_1.offers.perks.toSorted());
  });

  test.each([
    [0, ['vault', 'glide']],
    [3, ['vault']],
  ])('must be answered before moving: choice %i', (choice, perks) => {
    const { state } = scenario('@....E', { perks: ['vault'] });
    state.offer = ['glide', 'swap', 'ledge'];
    expect([RIGHT, CHOOSE + 3, CHOOSE + 4].map((input) => roguelike.allows(state, input))).toEqual([
      false,
      true,
      false,
    ]);
    roguelike.step(state, CHOOSE + choice, () => {});
    expect(state).toMatchObject({ perks, energy: 50, offer: [], movesLeft: 2 });
    expect(roguelike.allows(state, CHOOSE)).toBe(false);
  });
});

describe('machines', () => {
  test('a copier fires down the line that it showed, then turns towards the player', () => {
    const game = scenario('@#...C ...... ...... .....E', { perks: [] });
    expect(
      readMarks(game.state)
        .filter(({ damage }) => damage === 7)
        .map(({ tile }) => tile),
    ).toEqual([2, 3, 4]);
    game.press('drru');
    expect(game.state.energy).toBe(50 - 4 - 7);
    game.press('rdrd');
    expect(game.state.level.enemies[0]).toMatchObject({ tile: 5, aim: DOWN });
  });

  test('a water cooler leaves puddles, each of which costs extra once', () => {
    const game = scenario('@....W ....#E', { perks: [] });
    game.press('du');
    expect(game.picture()).toBe('@...W~ ....#E');
    const wet = scenario('@~...E', { perks: [] });
    wet.press('rlr');
    expect([wet.picture(), wet.state.energy]).toEqual(['.@...E', 50 - 3 - 3]);
  });

  test('a player hemmed in by what the vending machine wakes passes the turn, and is never stuck', () => {
    const game = scenario('@$...E z.....', { perks: [], energy: 1 });
    expect(game.press('r')).toEqual(expect.arrayContaining(['turn-passed', 'energy-ran-out']));
  });

  test('the vending machine pays once, and wakes a vacuum on each dock, which waits a turn', () => {
    const game = scenario('@.$z.z .z...E', { perks: [] });
    game.press('rr');
    expect([game.picture(), game.state.energy]).toEqual(['.@$v.v .v...E', 56]);
    expect(game.press('r')).toEqual(['blocked-by-wall']);
  });
});
