import { Run, seconds } from '@out-of-order/engine';
import { printers, TILE } from '@out-of-order/games/printers';
import { expect, test } from 'vitest';
import { Lesson } from './lesson.ts';

/** Gives a function that does some deeds, each a step after the last, and lists what the lesson asks after each. */
function setUp() {
  const { state } = new Run(printers, { variant: 'classic', seed: 1 });
  const lesson = new Lesson();
  const counts = { fixes: 0, collisions: 0 };
  const DEEDS = {
    wait: () => (state.step += seconds(30)),
    walk: () => (state.player.x += TILE),
    walkBack: () => (state.player.x -= 2 * TILE),
    take: () => (state.player.hasWrench = true),
    bump: () => counts.collisions++,
    fix() {
      state.player.hasWrench = false;
      counts.fixes++;
    },
  };
  return (...deeds) =>
    deeds.map((deed) => {
      state.step++;
      DEEDS[deed]();
      return lesson.follow(state, counts.fixes, counts.collisions);
    });
}

test('each step waits for its deed, however long that takes', () => {
  const after = setUp();
  expect(after('wait', 'walk', 'walk', 'walkBack', 'wait')).toEqual(['move', 'move', 'fetch', 'fetch', 'fetch']);
  expect(after('take', 'wait', 'fix', 'wait')).toEqual(['fix', 'fix', 'fetchAgain', 'fetchAgain']);
  expect(after('take', 'wait', 'fix', 'take', 'wait')).toEqual(['dodge', 'dodge', 'praise', 'praise', 'over']);
});

test('a wrench that is carried through an intern does not pass, and one met empty-handed is forgiven', () => {
  const after = setUp();
  after('take', 'fix', 'take');
  expect(after('bump', 'fix', 'bump', 'take', 'fix')).toEqual([
    'bumped',
    'fetchAgain',
    'fetchAgain',
    'dodge',
    'praise',
  ]);
});
