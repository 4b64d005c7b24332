// What version 2 adds: bread that tears, and cooks at a pace that must be watched.
import { playWithBot, quantile } from '@out-of-order/engine';
import { describe, expect, test } from 'vitest';
import { CLIMBED, PLAIN_CYCLE } from './blind-study.ts';
import { createBlindBot } from './bots/blind.ts';
import { CLASSIC_2 } from './classic.ts';
import { bungeoppangModule } from './module.ts';
import { OVERTIME_2 } from './overtime.ts';
import { filled, scenario } from './testing/scenario.ts';

const onASteadyFlame = (rules) => ({ ...rules, pace: { ...rules.pace, flames: [0] } });
const rules = onASteadyFlame(CLASSIC_2);

describe('a press that comes too early', () => {
  const outcomes = [
    [1, 'too-early'],
    [23, 'too-early'],
    [24, 'bread-torn'],
    [179, 'bread-torn'],
  ];

  test.each([...outcomes, [180, 'bread-flipped']])('%i steps into the first side: %s', (steps, event) => {
    expect(filled({ rules }).mouldAfter(steps)).toEqual([event]);
  });

  test.each([...outcomes, [180, 'bread-bagged']])('%i steps into the second side: %s', (steps, event) => {
    const { mouldAfter } = filled({ rules });
    mouldAfter(210);
    expect(mouldAfter(steps)).toEqual([event]);
  });

  test('a forgiven one costs nothing', () => {
    const { mouldAfter, bag } = filled({ rules });
    for (const steps of [10, 210, 10, 210]) mouldAfter(steps);
    expect(bag()[0]).toBe('B');
  });

  test('torn bread neither cooks nor burns, is never bagged, and is scraped out', () => {
    const { state, mould, mouldAfter, wait, bag } = filled({ rules });
    mouldAfter(100);
    expect([wait(600), state.moulds[0].state]).toEqual([[], 'torn']);
    expect([mould(), bag()]).toEqual([['mould-scraped'], '........']);
    expect(state.moulds[0]).toEqual(state.moulds[1]);
  });

  test('a tear ends a streak', () => {
    const { state, mouldAfter } = filled({ rules: onASteadyFlame(OVERTIME_2) });
    state.streak = 3;
    expect([mouldAfter(100), state.streak]).toEqual([['bread-torn', 'streak-broke'], 0]);
  });
});

describe('the pace of a side', () => {
  /** How many steps after it was filled a bread turns golden, and burns. */
  function timesOf(letter, options) {
    const { mould, tub, wait, logOf } = scenario(options);
    mould();
    tub(letter);
    wait(600);
    return ['perfect-moment', 'bread-burnt'].map((event) => logOf(event)[0].step - logOf('filling-added')[0].step + 1);
  }

  test('custard is quick, and sweet potato slow', () => {
    expect([...'cbs'].map((letter) => timesOf(letter, { rules }))).toEqual([
      [150, 360],
      [210, 420],
      [270, 480],
    ]);
  });

  test('the flame gives three perfect moments, which do not overlap', () => {
    const goldenAt = Array.from({ length: 20 }, (_, seed) => timesOf('b', { rules: CLASSIC_2, seed })[0]);
    expect([...new Set(goldenAt)].sort()).toEqual([165, 210, 255]);
    expect(CLASSIC_2.windows.lateAt - CLASSIC_2.windows.perfectAt).toBe(45);
  });

  test('the first side does not give the second away', () => {
    const pairs = Array.from({ length: 60 }, (_, seed) => {
      const { state, mouldAfter } = filled({ rules: CLASSIC_2, seed });
      const first = state.moulds[0].lag;
      mouldAfter(260);
      return `${first} ${state.moulds[0].lag}`;
    });
    expect(new Set(pairs).size).toBe(9);
  });
});

test.each([
  ['b', 75],
  ['B', 275],
])('"%s" served at once earns %i', (bag, points) => {
  const { state, customer } = scenario({ rules, bag, orders: ['1b'] });
  customer();
  expect(state.score).toBe(points);
});

describe('playing without looking', () => {
  function medianOf(bot, version) {
    const play = (seed) => playWithBot(bungeoppangModule, bot, { variant: 'classic', rules: version, seed }).score;
    return quantile(
      [1, 2, 3, 4, 5].map(play).sort((a, b) => a - b),
      0.5,
    );
  }
  const blind = (pattern) => (state) => createBlindBot(state, pattern);

  test('going round the keys wins version 1, and loses version 2', () => {
    expect(medianOf(blind(PLAIN_CYCLE), 1)).toBeGreaterThan(4000);
    expect(medianOf(blind(PLAIN_CYCLE), 2)).toBeLessThan(CLASSIC_2.target);
  });

  test('the best pattern known gets under 40% of the expert only in version 2', () => {
    expect(medianOf(blind(CLIMBED[0]), 1) / medianOf('expert', 1)).toBeGreaterThan(0.4);
    expect(medianOf(blind(CLIMBED[0]), 2) / medianOf('expert', 2)).toBeLessThan(0.4);
  });
});
