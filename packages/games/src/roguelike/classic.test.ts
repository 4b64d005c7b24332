import { findRules, Run } from '@out-of-order/engine';
import { describe, expect, test } from 'vitest';
import { roguelike, simulation } from './game.ts';
import { LEFT, RIGHT, UP } from './grid.ts';
import { formatScore } from './score.ts';
import { board, draw, scenario } from './testing/scenario.ts';

const start = (variant, seed = 1) => new Run(roguelike, { variant, seed });

describe('rows and columns are each from 6 to 24', () => {
  test('rows come first, and the default is 8 × 8', () => {
    expect(roguelike.variants[0].name).toBe('classic-8x8');
    expect(draw(start('classic-6x9').state)).toMatch(/^(\S{9} ){5}\S{9}$/);
  });

  test.each(['classic-6x24', 'Classic-6X24', 'classic-006x024', 'classic-6×24'])('%s is one size', (spelling) => {
    expect(start(spelling).setup.variant).toBe('classic-6x24');
  });

  test.each(['5x8', '8x25', '0x0', '-8x8', '8.5x8', '1e1x8', '8', '8x8x8', '8x8\n'])('%j names the limits', (size) => {
    expect(findRules(roguelike, { variant: `classic-${size}` }).reason).toContain('each from 6 to 24');
  });
});

test('every level is a new map of walls, enemies, snacks and one exit', () => {
  const { rules } = start('classic-8x8').state;
  const picture = (number) => {
    const level = simulation.generateLevel(rules, 1, number);
    return draw({ rules, level, player: level.start });
  };
  expect(picture(5)).toBe(
    board(`
      .....#..
      .#v.#..E
      ........
      @cc.....
      ....c...
      ......d#
      ...#.#..
      ..#v....`),
  );
  expect(new Set([2, 3, 4, 5, 6].map(picture)).size).toBe(5);
});

test('energy carries over, and the player starts again in the first column', () => {
  const { state, press, picture } = scenario(
    `......
     ......
     ....@E
     ......
     ......
     ......`,
    { energy: 20 },
  );
  press('r');
  expect(state.energy).toBe(19);
  expect(picture()).toMatch(/(^| )@/);
  expect(picture()).toMatch(/E( |$)/);
});

describe('energy', () => {
  test.each([
    ['classic-8x8', 16],
    ['classic-7x7', 12],
    ['classic-6x24', 36],
  ])('on %s it starts at %i', (variant, energy) => {
    expect(start(variant).state.energy).toBe(energy);
  });

  test('it has no maximum', () => {
    const { state, press } = scenario('@pp.E', { energy: 1000 });
    press('rr');
    expect(state.energy).toBe(1030);
  });

  test('the last of it is spent before a snack is taken, and the snack saves the day', () => {
    const { state, press } = scenario('@c..E', { energy: 1 });
    expect(press('r')).toEqual(['player-moved', 'snack-taken']);
    expect([state.energy, roguelike.isOver(state)]).toEqual([4, false]);
  });

  test('at zero the game ends, even on the exit', () => {
    const { state, press } = scenario('..@E', { energy: 1 });
    expect(press('r')).toEqual(['player-moved', 'energy-ran-out']);
    expect([state.level.number, roguelike.isOver(state)]).toEqual([1, true]);
  });

  test('an attack ends it at once, and later enemies do not act', () => {
    const { press } = scenario('@..v.v', { energy: 7 });
    expect(press('rr').slice(2)).toEqual(['enemy-attacked', 'energy-ran-out']);
  });
});

test('a turn is two moves of one tile, and there is no waiting', () => {
  const { state, press, picture } = scenario(`
    @....
    ....v`);
  press('r');
  expect([picture(), state.movesLeft]).toEqual(['.@... ....v', 1]);
  press('d');
  expect([picture(), state.movesLeft]).toEqual(['..... .@.v.', 2]);
  const inputs = Array.from({ length: 255 }, (_, input) => input);
  expect(inputs.filter((input) => roguelike.allows(state, input))).toEqual([UP, LEFT, RIGHT]);
});

test('edges, walls and enemies block a move, which costs nothing and gets a message', () => {
  const { state, press } = scenario(`
    .@#
    .v.`);
  const before = structuredClone(state);
  expect(press('urd')).toEqual(['blocked-by-edge', 'blocked-by-wall', 'blocked-by-enemy']);
  expect(state).toEqual(before);
});

describe('snacks', () => {
  test.each([
    ['@c', 4],
    ['@d', 8],
    ['@p', 16],
  ])('%s gives %i, once', (drawing, gain) => {
    const { state, press, picture } = scenario(drawing, { energy: 10 });
    press('rlrl');
    expect([state.energy, picture()]).toEqual([6 + gain, '@.']);
  });

  test('each is rarer than the last', () => {
    const kinds = Array.from({ length: 200 }, (_, seed) => start('classic-8x8', seed).state.level.snacks).flat();
    const percentOf = (name) => (100 * kinds.filter(({ kind }) => kind === name).length) / kinds.length;
    expect(['coffee', 'doughnut', 'pizza'].map((kind) => Math.round(percentOf(kind) / 10) * 10)).toEqual([60, 30, 10]);
  });
});

test.each([
  ['first', '....@E', 'r'],
  ['second', '...@.E', 'rr'],
])('the exit ends the level at once on a %s move, and a fresh turn begins', (_, row, keys) => {
  const { state, press } = scenario(`
    ......
    .....S
    ${row}
    ......
    ......
    ......`);
  expect(press(keys).slice(keys.length)).toEqual(['level-reached']);
  expect([state.level.number, state.movesLeft, state.energy]).toEqual([2, 2, 50 - keys.length]);
});

describe('after the second move, each enemy acts in list order', () => {
  test('the first in the list makes room for the second', () => {
    const { press, picture } = scenario('@.....vS');
    expect(press('r')).toEqual(['player-moved']);
    expect(press('r')).toEqual(['player-moved', 'enemy-moved', 'enemy-moved']);
    expect(picture()).toBe('..@..vS.');
  });

  test('and the second does not for the first', () => {
    const { press, picture } = scenario('Sv.....@');
    expect(press('ll').slice(2)).toEqual(['enemy-stayed', 'enemy-moved']);
    expect(picture()).toBe('S.v..@..');
  });
});

describe('an enemy next to the player attacks, and does not move', () => {
  test.each([
    ['@..v', 5],
    ['@..S', 10],
  ])('%s takes %i', (drawing, damage) => {
    const { state, press, picture } = scenario(drawing);
    press('rr');
    expect([state.energy, picture()]).toEqual([48 - damage, `..@${drawing[3]}`]);
  });

  test('one that is diagonal only comes closer', () => {
    const { state, press, picture } = scenario(`
      @...
      ...S`);
    press('rr');
    expect([state.energy, picture()]).toEqual([48, '..@S ....']);
  });
});

describe('any other enemy takes the move that leaves it nearest', () => {
  test.each([
    ['straight down', '..v.. ..... ..@.. ..... .....', '..... ..v.. ..@.. ..... .....'],
    ['straight left', '..... ..... ..@.v ..... .....', '..... ..... ..@v. ..... .....'],
    ['up before left', '..... ..... ..@.. ....v .....', '..... ..... ..@.v ..... .....'],
    ['up before right', '..... ..... ..@.. v.... .....', '..... ..... v.@.. ..... .....'],
    ['down before left', '..... ....v ..@.. ..... .....', '..... ..... ..@.v ..... .....'],
    ['down before right', '..... v.... ..@.. ..... .....', '..... ..... v.@.. ..... .....'],
  ])('%s', (_, before, after) => {
    const { press, picture } = scenario(before);
    press('du');
    expect(picture()).toBe(after);
  });
});

describe('an enemy whose best move is blocked', () => {
  const outcomes = (drawing) =>
    Array.from({ length: 300 }, (_, seed) => {
      const { press, picture } = scenario(drawing, { seed });
      press('rl');
      return picture();
    });

  test('sidesteps in any free direction about equally often, even where another move is as near', () => {
    const pictures = outcomes(`
      @..#.
      ...v.
      .....`);
    const kinds = [...new Set(pictures)].sort();
    expect(kinds).toEqual(['@..#. ..... ...v.', '@..#. ....v .....', '@..#. ..v.. .....']);
    for (const kind of kinds) expect(pictures.filter((picture) => picture === kind).length).toBeGreaterThan(75);
  });

  test('sidesteps another enemy too', () => {
    expect(new Set(outcomes('#.#### #Sv.@. #####.'))).toEqual(new Set(['#S#### #..v@. #####.']));
  });

  test('stays if no direction is free', () => {
    const { press, picture } = scenario('@.#v#');
    expect([press('rl').at(-1), picture()]).toEqual(['enemy-stayed', '@.#v#']);
  });

  test.each(['c', 'E'])('blocks the %s that it stands on, and leaves it unchanged', (thing) => {
    const { press, picture } = scenario(`...@${thing}v`);
    press('lr');
    expect([picture(), press('r')]).toEqual(['...@v.', ['blocked-by-enemy']]);
    press('ll');
    expect(picture()).toBe(`.@.v${thing}.`);
  });
});

test('every action is an event', () => {
  const { press } = scenario(`
    ...v..
    .@c...
    ....E.
    ......
    ......
    .....v`);
  expect(press('rrrd')).toEqual([
    'player-moved',
    'snack-taken',
    'player-moved',
    'enemy-attacked',
    'enemy-moved',
    'player-moved',
    'player-moved',
    'level-reached',
  ]);
});

describe('the score is the level, and the furthest column on it', () => {
  test('going back does not lower it', () => {
    const { state, press } = scenario('@......E', { number: 11 });
    expect(roguelike.score(state)).toBe(1100);
    press('rrrrll');
    expect(formatScore(roguelike.score(state))).toBe('Floor 11 · 57%');
  });

  test('the last column is 99 at most', () => {
    const { state, press } = scenario(`
      @..
      ..E`);
    press('rr');
    expect(roguelike.score(state)).toBe(199);
  });
});

test('a player with no legal move passes the turn, so a game is never stuck', () => {
  const { state, press } = scenario('@.v', { energy: 12 });
  expect(press('rl').slice(2)).toEqual([
    'enemy-moved',
    'turn-passed',
    'enemy-attacked',
    'turn-passed',
    'enemy-attacked',
    'energy-ran-out',
  ]);
  expect(roguelike.isOver(state)).toBe(true);
});
