import { describe, expect, test } from 'vitest';
import { LEFT, RIGHT } from '../grid.ts';
import { cloneForSearch } from '../night.ts';
import { drawn, press } from '../testing/puzzle.ts';
import { board, draw } from '../testing/scenario.ts';
import { puzzleSimulation, puzzles } from './game.ts';
import { solve } from './solver.ts';

describe('the end', () => {
  test('the score is the energy left at the lift, and nothing before it', () => {
    const state = drawn('@..E', 5);
    press(state, 'rr');
    expect([puzzles.isOver(state), puzzles.score(state)]).toEqual([false, 0]);
    expect(press(state, 'r')).toEqual(['player-moved', 'lift-taken']);
    expect([puzzles.isOver(state), puzzles.score(state)]).toEqual([true, 2]);
    expect(puzzleSimulation.brokenInvariants(state)).toEqual([]);
  });

  test('the last energy does not reach the lift', () => {
    const state = drawn('@..E', 3);
    expect(press(state, 'rrr')).not.toContain('lift-taken');
    expect([puzzles.isOver(state), puzzles.score(state)]).toEqual([true, 0]);
  });

  test('a player with no move left is cornered, even by a door that does no harm', () => {
    const state = drawn('@_D. #### ...E');
    expect(press(state, 'rrr').slice(-3)).toEqual(['door-shut', 'cornered', 'energy-ran-out']);
  });
});

describe('homing', () => {
  test.each([
    ['up or down first', '...v. ..... @...E', '..... ...v. @...E'],
    ['sideways if that is blocked', '...v. ...#. @...E', '..v.. ...#. @...E'],
    ['sideways in the player’s row', '..... ..... @..vE', '..... ..... @.v.E'],
    ['nowhere if both are blocked', '..#v. ...#. @...E', '..#v. ...#. @...E'],
    ['never round a wall', '..... ..... @.#vE', '..... ..... @.#vE'],
  ])('a machine steps %s', (_, before, after) => {
    const state = drawn(before);
    press(state, 'ud');
    expect(draw(state)).toBe(board(after));
  });

  test('a cooler still leaves puddles', () => {
    const state = drawn('..... @..WE');
    press(state, 'ud');
    expect(draw(state)).toBe('..... @.W~E');
  });
});

describe('a badge door', () => {
  test('is open while the player is on the plate, and never shuts on them', () => {
    const state = drawn('@_D.E');
    expect(press(state, 'r')).toContain('door-opened');
    expect(press(state, 'r')).not.toContain('door-shut');
    expect(press(state, 'r')).toContain('door-shut');
    expect(puzzles.allows(state, LEFT)).toBe(false);
  });

  test.each([
    ['a machine', '.#_v ..## @.DE', 'ud'],
    ['a shelf', '_F@. #### ..DE', 'l'],
  ])('is held by %s', (_, drawing, keys) => {
    const state = drawn(drawing);
    expect(press(state, keys)).toContain('door-opened');
    expect(state.level.walls[state.level.door.tile]).toBe(0);
  });
});

describe('a shelf', () => {
  test('rolls one tile, and a position that was copied keeps its own', () => {
    const state = drawn('@F..E');
    const copy = cloneForSearch(state);
    press(state, 'r');
    expect([draw(state), draw(copy)]).toEqual(['.@#.E', '@#..E']);
  });

  test.each(['@F#E', '@FFE', '@FvE', '.@FE', '...E ..@F'])('does not move in %s', (drawing) => {
    expect(puzzles.allows(drawn(drawing), RIGHT)).toBe(false);
  });
});

test('the switch swaps which machine sleeps, however long it is left', () => {
  const state = drawn('@!.....v .......S #######E');
  const tiles = () => state.level.enemies.map(({ tile }) => tile);
  press(state, 'dudu');
  expect(tiles()).toEqual([5, 15]);
  press(state, 'rldu');
  expect(tiles()).toEqual([5, 6]);
});

test.each([
  ['@.?E', '"?" stands for nothing'],
  ['@..E ...', 'rows differ'],
  ['...E', 'one start'],
  ['@.E.', 'last column'],
  ['@.DE', 'door and its plate'],
  ['@!!E', 'more than one "!"'],
])('the drawing %s is refused', (drawing, reason) => {
  expect(() => drawn(drawing)).toThrow(reason);
});

test.each(['@c.v. .#... ....E', '.$.z @F.. .S.E', '@.W. ._#D ..#E', '@.!v .#.S ...E', '@..C .... C..E', '@.#E'])(
  'the solver agrees with trying every way through %s',
  (drawing) => {
    const bestFrom = (state) => {
      if (puzzles.isOver(state)) return puzzles.score(state);
      const scores = (state.level.movesMade < 11 ? puzzleSimulation.legalMoves(state) : []).map((move) => {
        const after = cloneForSearch(state);
        puzzles.step(after, move, () => {});
        return bestFrom(after);
      });
      return Math.max(0, ...scores);
    };
    expect(solve(drawn(drawing, 12))?.score ?? 0).toBe(bestFrom(drawn(drawing, 12)));
  },
);
