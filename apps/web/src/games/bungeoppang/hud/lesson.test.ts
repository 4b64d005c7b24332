import { Run, seconds } from '@out-of-order/engine';
import { bungeoppang, CLICK } from '@out-of-order/games/bungeoppang';
import { expect, test } from 'vitest';
import { nextMove } from './lesson.ts';

const REACTION = seconds(0.4);
const isWait = (move) => move.startsWith('wait');

/** Does as the coach says, a moment after it says it, until an order is served. Gives what it was told. */
function follow(request, stumble = () => undefined) {
  const run = new Run(bungeoppang, { variant: 'classic', rules: 2, seed: 1, ...request });
  const told = [];
  let since = 0;
  while (run.score === 0 && !run.isOver) {
    const next = nextMove(run.state);
    if (next && next.move !== told.at(-1)) {
      told.push(next.move);
      since = run.steps;
    }
    const isDue = next && run.steps - since === REACTION;
    const obeyed = isDue && !isWait(next.move) ? CLICK[next.target] + next.index : 0;
    run.step((isDue && stumble(told, next)) || obeyed);
  }
  return { told, state: run.state };
}

const LESSON = ['pour', 'fill', 'wait', 'flip', 'waitAgain', 'lift', 'serve'];

test.each([
  ['classic', 1],
  ['classic', 2],
  ['overtime', 2],
])('whoever follows the coach serves a perfect bread in %s, version %i', (variant, rules) => {
  for (const seed of [1, 2, 3, 4, 5]) {
    const { told, state } = follow({ variant, rules, seed });
    expect([told, state.customers[0].perfectReceived]).toEqual([LESSON, 1]);
  }
});

test('whoever does not wait is told to scrape out the torn bread, and begins again', () => {
  const { told } = follow({}, (sofar, { index }) => sofar.length === 3 && CLICK.mould + index);
  expect(told).toEqual(['pour', 'fill', 'wait', 'torn', ...LESSON]);
});
