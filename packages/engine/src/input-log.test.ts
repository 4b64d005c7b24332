import fc from 'fast-check';
import { expect, test } from 'vitest';
import { everyStep, firstSteps, joinInputs, joinLogs, mergeInputs, splitLog, stepsAfter } from './input-log.ts';

test('the first steps of a log are those steps, and no pair of them is empty', () => {
  const logs = fc.array(fc.tuple(fc.nat(3), fc.integer({ min: 1, max: 5 })));
  fc.assert(
    fc.property(logs, fc.integer({ min: -2, max: 60 }), (log, count) => {
      const start = firstSteps(log, count);
      expect(everyStep(start)).toEqual(everyStep(log).slice(0, Math.max(0, count)));
      expect(start.filter(([, steps]) => steps < 1)).toEqual([]);
    }),
    { seed: 1 },
  );
});

test("a team's logs are joined and split again without loss, and any log can be cut in two", () => {
  const inputsOfAStep = (seats) => fc.array(fc.integer({ min: 0, max: 254 }), { minLength: seats, maxLength: seats });
  const held = fc
    .integer({ min: 2, max: 4 })
    .chain((seats) => fc.array(fc.tuple(inputsOfAStep(seats), fc.integer({ min: 1, max: 9 })), { minLength: 1 }));
  fc.assert(
    fc.property(held, fc.nat(40), (pairs, cut) => {
      const joined = mergeInputs(pairs.map(([bySeat, steps]) => [joinInputs(bySeat), steps]));
      const logs = splitLog(joined, pairs[0][0].length);
      expect(logs.map(everyStep)).toEqual(
        logs.map((_, seat) => pairs.flatMap(([bySeat, steps]) => Array(steps).fill(bySeat[seat]))),
      );
      expect(joinLogs(logs)).toEqual(joined);
      expect(mergeInputs([...firstSteps(joined, cut), ...stepsAfter(joined, cut)])).toEqual(joined);
    }),
  );
});
