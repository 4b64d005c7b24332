import { cheapest, Run } from '@out-of-order/engine';
import { forecastMoves, roguelike } from '@out-of-order/games/roguelike';
import { expect, test } from 'vitest';
import { wayTo } from '../moves.ts';
import { lessonFor } from './lesson.ts';

/** Does just what the coach says, until the lesson is over. */
function followCoach(seed) {
  const run = new Run(roguelike, { variant: 'classic-8x8', rules: 'current', seed });
  const topics = [];
  while (!run.isOver && run.state.level.number < 3) {
    const { state } = run;
    const lesson = lessonFor(state);
    const way = wayTo(state, lesson?.goal?.tile ?? state.level.exit);
    topics.push(lesson?.topic);
    run.step(lesson?.move ?? cheapest(forecastMoves(state), ({ to }) => way(to)).move);
  }
  return { topics, hasPassed: !run.isOver };
}

test('a bot that does as the coach says is taught to move first, hears of the machines, and mostly passes', () => {
  const nights = Array.from({ length: 20 }, (_, index) => followCoach(index + 1));
  for (const { topics } of nights) expect(topics.slice(0, 3)).toEqual(['move', 'move', 'move']);
  expect(nights.flatMap(({ topics }) => topics)).toEqual(
    expect.arrayContaining(['goal', 'turns', 'steps', 'slipPast', 'red']),
  );
  expect(nights.filter(({ hasPassed }) => hasPassed).length).toBeGreaterThanOrEqual(18);
});
