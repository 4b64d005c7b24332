import { expect, test, vi } from 'vitest';
import { GIVE_UP, mergeInputs } from './input-log.ts';
import { Run } from './run.ts';
import { verify, verifyInSlices } from './verify.ts';

/** Add 0, 1 or 2 a step, until the total reaches the goal. */
const counting = {
  id: 'counting',
  pace: 'turn-based',
  variants: [
    {
      name: 'classic',
      hasDaily: false,
      versions: [
        { stepCap: 100, goal: 10 },
        { stepCap: 100, goal: 20 },
      ],
    },
  ],
  hashedEvents: ['added'],
  start: ({ goal }) => ({ goal, total: 0 }),
  allows: (_state, input) => input <= 2,
  step(state, input, emit) {
    state.total += input;
    if (input > 0) emit('added', input);
  },
  isOver: ({ total, goal }) => total >= goal,
  score: ({ total }) => total,
};

const check = (inputs, header = {}, game = counting) =>
  verify([game], {
    format: 1,
    game: 'counting',
    variant: 'classic',
    rules: 1,
    seed: 1,
    daily: false,
    inputs,
    ...header,
  });

test('a replay that ends on its last step is valid', () => {
  expect(
    check([
      [0, 3],
      [2, 5],
    ]),
  ).toEqual({ valid: true, score: 10, steps: 8, hash: expect.stringMatching(/^[0-9a-f]{8}$/) });
});

test('a replay plays by its own version of the rules', () => {
  expect(check([[2, 10]], { rules: 2 })).toMatchObject({ valid: true, score: 20 });
  expect(check([[2, 10]], { rules: 1 }).valid).toBe(false);
});

test('giving up ends the run with its score so far', () => {
  expect(
    check([
      [1, 4],
      [GIVE_UP, 1],
    ]),
  ).toMatchObject({ valid: true, score: 4, steps: 5 });
});

test('the step cap ends the run', () => {
  expect(check([[0, 100]])).toMatchObject({ valid: true, score: 0, steps: 100 });
});

test.each([
  ['cut short', [[1, 9]], {}, 'stop at step 9, before the game has ended'],
  ['empty', [], {}, 'stop at step 0'],
  ['overlong', [[1, 11]], {}, 'ended on step 10, but the inputs go on to step 11'],
  ['given up twice', [[GIVE_UP, 2]], {}, 'ended on step 1'],
  [
    'illegal',
    [
      [1, 2],
      [3, 1],
    ],
    {},
    'Input 3 is not allowed on step 3',
  ],
  ['held for no steps', [[1, 0]], {}, 'item 0 needs a whole number of steps'],
  [
    'held for a negative time',
    [
      [0, 500],
      [0, -450],
    ],
    {},
    'item 1 needs a whole number of steps',
  ],
  ['of another game', [[2, 5]], { game: 'chess' }, 'no game "chess"'],
  ['of another variant', [[2, 5]], { variant: 'blitz' }, 'no variant "blitz"'],
  ['of newer rules', [[2, 5]], { rules: 3 }, 'no rules version 3'],
  ['daily where there is none', [[2, 5]], { daily: true }, 'no daily challenge'],
])('a replay that is %s is refused with the cause', (_, inputs, header, reason) => {
  expect(check(inputs, header)).toEqual({ valid: false, reason: expect.stringContaining(reason) });
});

test('inputs beyond the cap are refused before anything is simulated', () => {
  const start = vi.fn(counting.start);
  expect(check([[0, 1e15]], {}, { ...counting, start }).reason).toContain('at most 100');
  expect(start).not.toHaveBeenCalled();
});

test('the hash tells apart runs of one length and score', () => {
  expect(
    check([
      [0, 1],
      [2, 5],
    ]).hash,
  ).not.toBe(
    check([
      [2, 1],
      [0, 1],
      [2, 4],
    ]).hash,
  );
});

test('the hash ignores events outside the fixed list, and how the inputs are split', () => {
  const chatty = {
    ...counting,
    step(state, input, emit) {
      emit('blinked');
      counting.step(state, input, emit);
    },
  };
  expect(
    check(
      [
        [2, 2],
        [2, 3],
      ],
      {},
      chatty,
    ),
  ).toEqual(check([[2, 5]]));
});

test('merging joins equal neighbours and leaves its argument alone', () => {
  const log = [
    [1, 2],
    [1, 3],
    [0, 1],
    [1, 1],
  ];
  expect(mergeInputs(log)).toEqual([
    [1, 5],
    [0, 1],
    [1, 1],
  ]);
  expect(log[0]).toEqual([1, 2]);
});

test.each([1, 2, 3, 100])('in slices of %i steps, every verdict is the same', (stepsPerSlice) => {
  const header = { format: 1, game: 'counting', variant: 'classic', rules: 1, seed: 1, daily: false };
  for (const ending of [
    [2, 5],
    [2, 4],
    [2, 6],
    [3, 1],
    [GIVE_UP, 1],
  ]) {
    const inputs = [[0, 4], ending];
    const slices = verifyInSlices([counting], { ...header, inputs }, stepsPerSlice);
    let [slice, pauses] = [slices.next(), 0];
    for (; !slice.done; slice = slices.next()) pauses++;
    expect(slice.value).toEqual(check(inputs));
    expect(pauses).toBeGreaterThanOrEqual(Math.floor(4 / stepsPerSlice));
  }
});

test.each([
  [undefined, 1, 10],
  [2, 2, 20],
  ['current', 2, 20],
])('a run that asks for rules %s plays version %i', (rules, version, goal) => {
  const run = new Run(counting, { variant: 'classic', rules, seed: 1 });
  expect([run.setup.rules, run.state.goal]).toEqual([version, goal]);
});
