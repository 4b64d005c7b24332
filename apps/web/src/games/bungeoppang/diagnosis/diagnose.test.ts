import { createReplay, GIVE_UP, playWithBot, Run, verify } from '@out-of-order/engine';
import { GAME_MODULES, GAMES } from '@out-of-order/games';
import { bungeoppang, CLICK, createExpert } from '@out-of-order/games/bungeoppang';
import { describe, expect, test } from 'vitest';
import { stepsOf } from '../../../play/diagnosis.ts';
import { diagnose } from './diagnose.ts';

const module = GAME_MODULES.find(({ game }) => game === bungeoppang);
const isFilling = (input) => input >= CLICK.filling && input < CLICK.mould;

/** An expert whose presses pass through `change`. */
const expertBut = (change) => (state) => {
  const expert = createExpert(state);
  return () => change(expert(), state);
};

/** An expert who takes a bread to be further on than it is, by so many steps. */
const misjudging = (steps) => (state) => {
  const { windows } = state.rules;
  const rules = { ...state.rules, windows: { ...windows, perfectAt: windows.perfectAt - steps } };
  return createExpert(Object.create(state, { rules: { value: rules } }));
};

/** An expert who knows of only so many moulds. */
const usingOnly = (count) => (state) =>
  createExpert(Object.create(state, { moulds: { get: () => state.moulds.slice(0, count) } }));

const neverFlips = expertBut((input, { moulds }) => (moulds[input - CLICK.mould]?.state === 'cooking' ? 0 : input));
const onlyRedBean = expertBut((input) => (isFilling(input) ? CLICK.filling : input));
const binsAll = expertBut((input, { bag }) => input || (bag[0].filling ? CLICK.bag : 0));

/** Never sees whoever is first at the counter, and gives up after a minute. */
const overlooksOne = (state) => {
  const customers = { get: () => [{ ...state.customers[0], status: 'left' }, ...state.customers.slice(1)] };
  const expert = createExpert(Object.create(state, { customers }));
  return () => (state.step < 3600 ? expert() : GIVE_UP);
};

function play(bot, request = {}) {
  const { replay } = playWithBot(module, bot, { variant: 'classic', rules: 2, seed: 3, ...request });
  const stepsWith = {};
  verify(GAMES, replay, (step, event) => {
    stepsWith[event] = [...(stepsWith[event] ?? []), step];
  });
  return { ...diagnose(stepsOf(bungeoppang, replay)), stepsWith };
}

test.each([
  ['presses a second early', misjudging(60), /^You tore (\d+) breads/, 'bread-torn'],
  ['never flips', neverFlips, /^You let (\d+) breads burn/, 'bread-burnt'],
  ['throws away what it makes', binsAll, /^You threw away (\d+) breads/, 'bread-binned'],
])('a player who %s is told how often, and taken to the first time', (_habit, bot, line, event) => {
  const { text, step, stepsWith } = play(bot);
  expect([Number(text.match(line)?.[1]), step]).toEqual([stepsWith[event].length, stepsWith[event][0]]);
});

test.each([
  ['presses a little early', misjudging(25), /just before golden/],
  ['presses late', misjudging(-60), /past golden/],
  ['uses one filling', onlyRedBean, /a spare filling/],
  ['uses two moulds', usingOnly(2), /half your moulds stood empty/],
  ['does nothing', 'idle', /^Nothing was cooking for 119 s/],
  ['plays well', 'expert', /^\d+ customers waited long enough/],
])('a player who %s is told so', (_habit, bot, line) => {
  expect(play(bot).text).toMatch(line);
});

describe('other runs', () => {
  test('version 1 has no tears, and its novice is short of moulds', () => {
    expect(play('novice', { rules: 1 }).text).toMatch(/half your moulds/);
  });

  test('in Overtime, the count runs over the days', () => {
    const { text, stepsWith } = play(misjudging(35), { variant: 'overtime' });
    expect(stepsWith['day-began'].length).toBeGreaterThan(0);
    expect(text).toContain(`You tore ${stepsWith['bread-torn'].length} breads`);
  });

  test('one given up at once has nothing to tell', () => {
    const { setup } = new Run(bungeoppang, { variant: 'classic', rules: 2, seed: 3 });
    expect(diagnose(stepsOf(bungeoppang, createReplay(setup, [[GIVE_UP, 1]])))).toBeUndefined();
  });

  test('one given up later is told what it did until then', () => {
    expect(play(overlooksOne).text).toMatch(/left while their order lay in your bag/);
  });
});
