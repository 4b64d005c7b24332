import fc from 'fast-check';
import { expect, test } from 'vitest';
import { everyStep, firstSteps } from './input-log.ts';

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
