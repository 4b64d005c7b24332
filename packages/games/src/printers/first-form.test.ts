import { ignoreEvents, Run, seconds } from '@out-of-order/engine';
import { expect, test } from 'vitest';
import { printers } from './game.ts';
import { DOWN, NONE } from './inputs.ts';
import { DASH } from './mechanics/dash.ts';

const [classic, overtime] = printers.variants.map(({ versions }) => versions[0]);
const start = (rules) => printers.start(rules, { seed: 1, daily: false });

test('`state.overtime` follows the run, in a clone too', () => {
  const run = new Run(printers, { variant: 'overtime', seed: 1 }).clone();
  while (run.steps < seconds(16)) run.step(NONE);
  run.step(DOWN | DASH);
  expect(run.state.overtime).toMatchObject({
    dashReadyIn: seconds(2.5),
    coffeeReadyIn: 0,
    stride: { direction: DOWN },
    colleagues: [{ kind: 'manager', status: 'running' }, { kind: 'cart' }, { kind: 'writer' }],
  });
});

test('a program’s own figures under `rules.overtime` are played by', () => {
  const figures = { ...overtime.overtime, colleagues: ['writer'], dash: { ...overtime.overtime.dash, cooldown: 7 } };
  const state = start({ ...overtime, overtime: figures });
  printers.step(state, DASH, ignoreEvents);
  expect(state.overtime).toMatchObject({ dashReadyIn: 7, colleagues: [{ kind: 'writer' }] });
});

test('`rules.overtime` still turns Overtime on and off, also in rules that list no mechanics', () => {
  const { mechanics: _, seats: __, ...unlisted } = classic;
  const candidates = [
    { ...classic, overtime: overtime.overtime },
    { ...unlisted, overtime: overtime.overtime },
    { ...overtime, overtime: undefined },
    unlisted,
  ];
  expect(candidates.map((rules) => printers.allows(start(rules), DASH))).toEqual([true, true, false, false]);
});
