import { appendInput, createReplay, DEPARTMENTS, GIVE_UP, Run } from '@out-of-order/engine';
import { DOWN, LEFT, puzzleIn, RIGHT, UP } from '@out-of-order/games/roguelike';
import { expect, test } from 'vitest';
import { stepsOf } from '../../../play/diagnosis.ts';
import { diagnose } from './diagnose.ts';
import { trailOf } from './mechanics/homing.tsx';
import { describePuzzle } from './narrate.ts';
import { outlookOf } from './outlook.ts';
import { topicFor } from './tip.ts';

const KEYS = { u: UP, d: DOWN, l: LEFT, r: RIGHT, G: GIVE_UP };

function played(department, keys = '') {
  const game = puzzleIn(department);
  const run = new Run(game, { variant: game.variants[0].name, seed: 1 });
  const inputs = [];
  for (const key of keys) {
    run.step(KEYS[key]);
    appendInput(inputs, KEYS[key]);
  }
  return { run, state: run.state, steps: () => stepsOf(game, createReplay(run.setup, inputs)) };
}

test.each(DEPARTMENTS)('in %s, each skull, red arrow and chevron comes true', (department) => {
  let runs = [played(department).run];
  for (let depth = 0; depth < 5; depth++) {
    runs = runs.flatMap((run) => {
      const { signs, steps } = outlookOf(run.state);
      const arrows = signs.filter(({ move }) => move);
      expect(arrows.map(({ move }) => move)).toEqual([UP, DOWN, LEFT, RIGHT].filter((move) => run.allows(move)));
      return arrows.flatMap(({ move, price, endsTurn }) => {
        const after = run.clone();
        let gained = 0;
        after.step(move, (event, _, energy) => {
          if (event === 'snack-taken' || event === 'machine-vended') gained += energy;
        });
        expect(price.fatal === 'yes').toBe(after.state.energy <= 0);
        if (after.isOver) return [];
        expect(run.state.energy - 1 + gained - price.most).toBe(after.state.energy);
        if (endsTurn)
          expect(after.state.level.enemies.map(({ tile }) => tile)).toEqual(
            expect.arrayContaining(steps.map(({ to }) => to)),
          );
        return after;
      });
    });
  }
});

test('a trail goes up or down first, and stops at a wall or beside the player', () => {
  const trail = ({ state }) => trailOf(state, state.level.enemies[0]);
  expect(trail(played('sales'))).toEqual([6, 13, 20, 27, 34]);
  expect(trail(played('post-room'))).toEqual([26, 25, 32, 31, 30, 29]);
  expect(trail(played('server-room'))).toEqual([13]);
});

test('only the first puzzle teaches, and every one offers undo after a hit and at a dead end', () => {
  const topic = (keys, situation) => topicFor(played('post-room', keys).state, { isFirst: true, ...situation });
  expect(['', 'r', 'rr', 'rru', 'rrulluu'].map((keys) => topic(keys))).toEqual([
    'move',
    'cost',
    'turns',
    'red',
    'rules',
  ]);
  expect(topic('', { isFirst: false })).toBe('rules');
  expect(topic('rrur', { isFirst: false, wasHurt: true })).toBe('hurt');
  expect(topic('ud'.repeat(12), { wasHurt: true })).toBe('spent');
});

test.each([
  ['rrulluurrrrrr', undefined],
  ['udrrlluuurrrrrr', 'There is a way that is 2 moves shorter'],
  ['urrlluurrrrrr', 'You left 4 energy behind'],
  ['rrurG', 'Hits and puddles took 5 energy. There is a way with none'],
  ['rG', undefined],
])('the diagnosis of %s is %s', (keys, text) => {
  expect(diagnose(played('post-room', keys).steps(), 15)?.text).toBe(text);
});

test('a screen reader is told of the door, the plate and the shelf', () => {
  expect(describePuzzle(played('boardroom').state)).toMatch(
    /down: .*Shelf: 1 right, 1 down\. Shut door: 3 right, 1 up\. Plate: 2 down\./,
  );
});
