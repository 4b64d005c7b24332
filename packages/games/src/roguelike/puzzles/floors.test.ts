import { playWithBot, Run, starsFor, verify } from '@out-of-order/engine';
import { describe, expect, test } from 'vitest';
import { roguelike } from '../game.ts';
import { columnOf, LEFT, rowOf } from '../grid.ts';
import { roguelikeModule } from '../module.ts';
import { press } from '../testing/puzzle.ts';
import { solve } from './solver.ts';
import { energyToBeHad } from './state.ts';

const isAt = ({ rules }, tile, row, column) => rowOf(rules, tile) === row && columnOf(rules, tile) === column;

/** A way that earns one star, a way that earns two, and the positions of a player who never has the insight. */
const PUZZLES = [
  {
    department: 'post-room',
    obvious: 'uuururrrrrd',
    nearly: 'udrrlluuurrrrrr',
    insight: 'turning back',
    without: ({ level }) => level.lastMove !== LEFT,
  },
  {
    department: 'sales',
    obvious: 'uuuurrrrdrrdd',
    nearly: 'uuuurrddddrrrru',
    insight: 'the door',
    without: ({ level, player }) => player !== level.door.tile,
  },
  {
    department: 'studio',
    obvious: 'rrrdrrru',
    nearly: 'ddudrrrruuuurrdd',
    insight: 'the feint',
    without: (state) => !isAt(state, state.player, 4, 2),
  },
  {
    department: 'archives',
    obvious: 'uduuuuddrrdrrdrruu',
    nearly: 'uuuudurrrrdrldddrruu',
    insight: 'the shelf',
    without: (state) => isAt(state, state.level.shelves[0], 1, 5),
  },
  {
    department: 'server-room',
    obvious: 'ddddrrruudldrrurruuu',
    nearly: 'duddddrdrruuudldrurrruuu',
    insight: 'putting the shredder back to sleep',
    without: (state) => state.level.powerSwitch.asleep === 'vacuum' || isAt(state, state.level.enemies[0].tile, 1, 6),
  },
  {
    department: 'boardroom',
    obvious: 'rddlddruruuudduduudluuurrrdrdrdd',
    nearly: 'rddlddruruuuluurrrdrdduddr',
    insight: 'the shredder on the plate',
    without: ({ level, player }) => player !== level.door.tile || level.enemies[0].tile !== level.door.plate,
  },
];

test('every puzzle is tested here', () => {
  expect(PUZZLES.map(({ department }) => department)).toEqual(roguelike.levels.map(({ level }) => level.department));
});

describe.each(PUZZLES)('$department', ({ department, obvious, nearly, insight, without }) => {
  const { name: variant, level, versions } = roguelike.levels.find((each) => each.level.department === department);
  const start = () => new Run(roguelike, { variant, seed: 1 }).state;
  const play = (skill, seed) => playWithBot(roguelikeModule, skill, { variant, seed });

  test('three stars take exactly the best score, by a way that loses nothing and leaves nothing', () => {
    const state = start();
    const { score, moves } = solve(state);
    const events = [];
    for (const move of moves) roguelike.step(state, move, (event) => events.push(event));
    expect([score, roguelike.score(state)]).toEqual([level.stars[1][2], score]);
    expect(events.filter((event) => /attacked|splashed/.test(event))).toEqual([]);
    expect(energyToBeHad(state)).toBe(0);
  });

  test('one star and two can be earned', () => {
    const stars = [obvious, nearly].map((keys) => {
      const state = start();
      press(state, keys);
      return starsFor(level, 1, roguelike.score(state));
    });
    expect(stars).toEqual([1, 2]);
  });

  test(`without ${insight} there is one star at most`, () => {
    expect(solve(start(), without)?.score ?? 0).toBeLessThan(level.stars[1][1]);
  });

  test('the seed changes nothing', () => {
    const [first, second] = [1, 2].map((seed) => verify([roguelike], play('expert', seed).replay));
    expect(first).toMatchObject({ valid: true, score: level.stars[1][2] });
    expect(second).toEqual(first);
  });

  test('the other bots end with one star at most, and energy runs out long before the cap', () => {
    for (const skill of ['novice', 'idle']) expect(play(skill, 1).score).toBeLessThan(level.stars[1][1]);
    expect(start().energy + energyToBeHad(start())).toBeLessThan(versions[0].stepCap);
  });
});
