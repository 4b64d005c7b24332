import { expect, test } from 'vitest';
import { luck } from './luck.ts';
import { gainOver } from './sample.ts';
import { vendingTraps } from './vending-traps.ts';

const verdicts = ({ checks }) => checks.map(({ met }) => met);

test('a vending machine can shut its customer in under version 1, and not under version 2', () => {
  const measure = (rules) => verdicts(vendingTraps.measure({ variant: 'overtime', rules, seeds: 10 }));
  expect([measure(1), measure(2)]).toEqual([[false], [true]]);
});

test.each([
  [[800, 1200, 1400], false],
  [[1300, 1500, 1700], true],
])('beside a novice who can reach floor 9, an expert who scores %j owes little to luck: %s', (expert, met) => {
  expect(verdicts(luck.measure({ scores: { novice: [300, 500, 900], expert } }))).toEqual([met, met]);
});

test('a gain is measured seed by seed, so that the seeds’ own differences are no noise', () => {
  expect(gainOver([100, 300], [120, 320])).toEqual({ percent: 10, noise: 0 });
  expect(gainOver([100, 300], [100, 340])).toEqual({ percent: 10, noise: 20 });
});
