import fc from 'fast-check';
import { expect, test } from 'vitest';
import { everyStep, inputOfSeat, joinInputs } from './input-log.ts';
import { InputQueue } from './input-queue.ts';
import { MOST_GUESSED_STEPS, Prediction } from './prediction.ts';
import { Run } from './run.ts';
import { hashState, StateCopy } from './state-data.ts';

const rules = { stepCap: 10_000, goal: 1000 };
/** Each seat walks by its input, and rings a bell at 10. The first to the goal ends the run. */
const race = {
  id: 'race',
  variants: [{ name: 'pairs', versions: [rules], teamVersions: [[rules]] }],
  start: () => ({ rules, walkers: [{ at: 0 }, { at: 0 }] }),
  step({ walkers }, input, emit) {
    for (const [seat, walker] of walkers.entries()) {
      const before = walker.at;
      walker.at += inputOfSeat(input, seat);
      if (before < 10 && walker.at >= 10) emit('rang', seat);
      if (walker.at >= rules.goal) emit('won', seat);
    }
  },
  isOver: ({ walkers }) => walkers.some(({ at }) => at >= rules.goal),
};
const SETUP = { game: 'race', variant: 'pairs', rules: 1, seed: 0, daily: false, seats: 2 };

function predict() {
  const prediction = new Prediction(race, SETUP, 0);
  const heard = [];
  const emit = (event, seat) => heard.push(`${event} ${seat}`);
  return {
    prediction,
    heard,
    places: () => prediction.state.walkers.map(({ at }) => at),
    guess(steps) {
      for (let step = 0; step < steps; step++) prediction.guessOn(emit);
    },
    confirm: (bySeat, steps, taken = 0) => prediction.confirm([[joinInputs(bySeat), steps]], taken, emit),
  };
}

test('a queue plays one change a step, in order, so a tap that comes late is still played', () => {
  const queue = new InputQueue();
  for (const change of [
    { step: 2, input: 1 },
    { step: 3, input: 0 },
    { step: 14, input: 4 },
  ])
    queue.add(change);
  expect([10, 11, 12, 13, 14, 15].map((step) => queue.inputFor(step))).toEqual([1, 0, 0, 0, 4, 4]);
  expect(queue.taken).toBe(3);
});

test('our own change shows on its step, and the others are taken to hold on', () => {
  const { prediction, places, guess, confirm } = predict();
  confirm([0, 1], 2);
  prediction.expect({ step: 5, input: 2 });
  guess(4);
  expect(places()).toEqual([4, 6]);
});

test('a wrong guess is made again up to the same step, and a change that is overdue is still expected', () => {
  const { prediction, places, guess, confirm } = predict();
  prediction.expect({ step: 1, input: 1 });
  guess(8);
  confirm([0, 1], 3);
  expect([prediction.steps, places()]).toEqual([8, [5, 8]]);
});

test('an event is told once, whether the guess had it right, early, or not at all', () => {
  const { prediction, heard, guess, confirm } = predict();
  prediction.expect({ step: 1, input: 1 });
  guess(11);
  expect(heard).toEqual(['rang 0']);
  confirm([0, 4], 4);
  expect(heard).toEqual(['rang 0', 'rang 1']);
  guess(9);
  confirm([1, 0], 16, 1);
  expect(heard).toEqual(['rang 0', 'rang 1']);
});

test('the end is shown only when it is confirmed', () => {
  const { prediction, heard, places, guess, confirm } = predict();
  confirm([0, 100], 5);
  guess(20);
  expect([places(), prediction.canGuessOn, heard]).toEqual([[0, 900], false, ['rang 1']]);
  confirm([0, 0], 1);
  expect([places(), prediction.canGuessOn]).toEqual([[0, 500], true]);
  confirm([0, 100], 5);
  expect([places(), heard]).toEqual([
    [0, 1000],
    ['rang 1', 'won 1'],
  ]);
});

test('a guess stops a second ahead of the server', () => {
  const { prediction, guess } = predict();
  guess(500);
  expect([prediction.steps, prediction.isFarAhead]).toEqual([MOST_GUESSED_STEPS, true]);
});

test('however late the messages are, every change is played in order, and the guess comes to what the server has', () => {
  const moment = fc.record({
    own: fc.option(fc.nat(3)),
    other: fc.nat(3),
    arrives: fc.boolean(),
    reports: fc.boolean(),
  });
  fc.assert(
    fc.property(fc.array(moment, { maxLength: 80 }), (moments) => {
      const { prediction, guess } = predict();
      const [server, queue] = [new Run(race, SETUP), new InputQueue()];
      const [sent, underWay, unreported] = [[0], [], []];
      const calm = Array(100).fill({ own: null, other: 0, arrives: true, reports: true });
      guess(6);
      for (const { own, other, arrives, reports } of [...moments, ...calm]) {
        if (own !== null && own !== prediction.ownInput) {
          const change = { step: prediction.steps + 2, input: own };
          prediction.expect(change);
          underWay.push(change);
          sent.push(own);
        }
        guess(1);
        if (arrives) for (const change of underWay.splice(0)) queue.add(change);
        const input = joinInputs([queue.inputFor(server.steps + 1), other]);
        server.step(input);
        unreported.push([input, 1]);
        if (reports) prediction.confirm(unreported.splice(0), queue.taken, () => {});
      }
      const played = [0, ...everyStep(prediction.inputs).map((input) => inputOfSeat(input, 0))];
      expect(played.filter((input, step) => input !== played[step - 1])).toEqual(sent);
      while (server.steps < prediction.steps) server.step(sent.at(-1));
      expect(prediction.state).toEqual(server.state);
    }),
  );
});

test('a hash sees every value, but not the order of fields, the rules, or a field that is undefined', () => {
  const state = { a: 1, list: [1, 2], deep: { text: 'x', bytes: Uint8Array.of(1, 0) } };
  expect(hashState({ rules: 5, none: undefined, deep: state.deep, list: state.list, a: 1 })).toBe(hashState(state));
  const changes = [
    { a: 2 },
    { list: [2, 1] },
    { list: [1, 2, 0] },
    { deep: { ...state.deep, text: 'y' } },
    { deep: { ...state.deep, bytes: Uint8Array.of(0, 1) } },
  ];
  expect(new Set([{}, ...changes].map((change) => hashState({ ...state, ...change }))).size).toBe(changes.length + 1);
});

test('a copy keeps what is shared shared, and never writes over a constant that a step put into it', () => {
  const [first, second] = [{ at: 1 }, { at: 2 }];
  const original = { chosen: first, all: [first, second], heading: { x: 0 } };
  const copy = new StateCopy(original);
  copy.state.heading = Object.freeze({ x: 9 });
  copy.state.all.push({ at: 3 });
  original.chosen = second;
  copy.reset(original);
  expect(copy.state).toEqual(original);
  expect(copy.state.chosen).toBe(copy.state.all[1]);
  expect(copy.state.chosen).not.toBe(second);
});
