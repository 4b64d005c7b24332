import { findRules } from '@out-of-order/engine';
import { describe, expect, test } from 'vitest';
import { CLASSIC_2 } from './classic.ts';
import { forecastMoves } from './forecast.ts';
import { roguelike, simulation } from './game.ts';
import { distance, NOWHERE, UNREACHABLE, walkingDistances } from './grid.ts';
import { bestWalk, parOf } from './mechanics/budget.ts';
import { moveCost } from './mechanics/fatigue.ts';
import { OVERTIME_2 } from './overtime.ts';
import { board, scenario } from './testing/scenario.ts';

const { generateLevel, brokenInvariants } = simulation;
const VARIANTS = ['classic-6x6', 'classic-8x8', 'classic-6x24', 'classic-24x6', 'classic-24x24', 'overtime'];

describe.each(VARIANTS)('the floors of %s', (variant) => {
  const { rules } = findRules(roguelike, { variant, rules: 2 });
  const onEachSeed = (number) => Array.from({ length: 40 }, (_, seed) => generateLevel(rules, seed, number));

  test.each([1, 6, 11])('floor %i is worth its par on nearly every seed, and never more', (number) => {
    const short = onEachSeed(number).map((level) => parOf(rules, number) - bestWalk({ rules, level }, level.snacks));
    expect(Math.min(...short)).toBeGreaterThanOrEqual(0);
    expect(short.filter((by) => by <= 1).length).toBeGreaterThanOrEqual(36);
  });

  test('a floor has the same machines on every seed, and none near the exit', () => {
    const levels = onEachSeed(14);
    expect(new Set(levels.map(({ enemies }) => enemies.map(({ kind }) => kind).join())).size).toBe(1);
    const isNearExit = ({ enemies, exit }) => enemies.some(({ tile }) => distance(rules, tile, exit) <= 2);
    expect(levels.filter(isNearExit)).toEqual([]);
  });

  test('coffee is commoner than doughnuts, doughnuts than pizza, and vacuums than shredders', () => {
    const levels = [2, 5, 8, 11, 14].flatMap(onEachSeed);
    const kinds = levels.flatMap(({ snacks, enemies }) => [...snacks, ...enemies]).map(({ kind }) => kind);
    const count = (wanted) => kinds.filter((kind) => kind === wanted).length;
    expect(count('coffee')).toBeGreaterThan(count('doughnut'));
    expect(count('doughnut')).toBeGreaterThan(count('pizza'));
    expect(count('vacuum')).toBeGreaterThan(count('shredder'));
    expect(Math.min(count('pizza'), count('shredder'))).toBeGreaterThan(0);
  });
});

test.each([
  [1, true],
  [2, false],
])('in version %i, that one machine can shut off part of a floor is %s', (version, expected) => {
  const { rules } = findRules(roguelike, { variant: 'classic-6x6', rules: version });
  const cutsOff = (walls, machine) => {
    const blocked = walls.with(machine, 1);
    const moves = walkingDistances(rules, blocked, NOWHERE, blocked.indexOf(0));
    return blocked.some((wall, tile) => wall === 0 && moves[tile] === UNREACHABLE);
  };
  const floors = Array.from({ length: 300 }, (_, seed) => generateLevel(rules, seed, 2).walls);
  expect(floors.some((walls) => walls.some((_, tile) => cutsOff(walls, tile)))).toBe(expected);
});

test('the best walk takes a snack only if it pays for its detour', () => {
  const worthOf = (drawing) => {
    const { state } = scenario(drawing);
    return bestWalk(state, state.level.snacks);
  };
  expect(['@.c..E', '@....E ..c...', '@....E ...... ...... ..c...', '@c...E ...d..'].map(worthOf)).toEqual([
    -1, -3, -5, 5,
  ]);
});

describe('a player who is hemmed in', () => {
  test('kicks the machines away, and pays for one round of attacks alone', () => {
    const game = scenario('@.v..E S..... ......', { version: CLASSIC_2 });
    expect(game.press('rl')).toEqual(expect.arrayContaining(['broke-free', 'enemy-displaced']));
    expect([game.picture(), game.state.energy, game.state.movesLeft]).toEqual([board('@..v.E ..S... ......'), 38, 2]);
  });

  test('gets out even if no far tile is free', () => {
    const game = scenario('@.vE v.##', { version: CLASSIC_2 });
    expect(game.press('rl')).not.toContain('turn-passed');
    expect(brokenInvariants(game.state)).toEqual([]);
  });

  test('at a vending machine in a dead end walks out unhurt', () => {
    const game = scenario('$@z..E ##.... ......', { version: OVERTIME_2, perks: [] });
    expect(game.press('l')).toContain('broke-free');
    expect(game.press('rd')).not.toContain('enemy-attacked');
    expect([game.state.player, game.state.energy, brokenInvariants(game.state)]).toEqual([8, 55, []]);
  });
});

describe('Overtime', () => {
  const play = (drawing, perks, number = 1) => scenario(drawing, { version: OVERTIME_2, perks, number });

  test.each([
    [14, 1],
    [15, 2],
    [18, 3],
    [99, 4],
  ])('on floor %i a move costs %i, and shows it', (number, cost) => {
    const { state, press } = play('@....E', [], number);
    expect([moveCost(state), forecastMoves(state)[0].change]).toEqual([cost, -cost]);
    press('r');
    expect(state.energy).toBe(50 - cost);
  });

  test('static shocks a machine that the player walks into, unless it is stalled already', () => {
    const { state, press } = play('@S...E ......', ['static']);
    press('r');
    expect([state.player, state.energy, state.level.enemies[0].stunnedFor]).toEqual([0, 49, 4]);
    expect(press('r')).toEqual(['blocked-by-enemy']);
  });

  test.each([
    ['...... @..S.E ......', 10],
    ['@..S.E ...... ......', 2],
  ])('with cover, the hit in %s takes %i', (drawing, damage) => {
    const { state, press } = play(drawing, ['cover']);
    press('rr');
    expect(state.energy).toBe(48 - damage);
  });
});
