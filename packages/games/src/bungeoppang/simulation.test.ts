import { describe, expect, test } from 'vitest';
import { CLASSIC_1 } from './classic.ts';
import { HABITS, RELEASED_CLASSIC_1 } from './first-form.ts';
import { bungeoppang, MECHANICS } from './game.ts';
import { OVERTIME_1 } from './overtime.ts';
import { createSimulation } from './simulation.ts';
import { CLICK, NO_CLICK } from './stall.ts';
import { scenario } from './testing/scenario.ts';

test('a new rule of the stall is one mechanic and its figures', () => {
  const bell = {
    name: 'bell',
    piece: () => ({ rings: 0 }),
    clickables: [{ first: 60, count: () => 1, click: (state) => state.rings++ }],
    pay: ({ rules, rings }, percent) => percent + rings * rules.bell.percent,
  };
  const { start, allows, step } = createSimulation([...MECHANICS, bell]);
  const state = start({ ...CLASSIC_1, mechanics: [...CLASSIC_1.mechanics, 'bell'], bell: { percent: 100 } }, 1);
  expect([allows(state, 60), allows(state, 61)]).toEqual([true, false]);
  step(state, 60, () => {});
  state.bag[0].filling = state.customers[0].filling;
  step(state, CLICK.customer, () => {});
  expect(state.score).toBe(2 * 150);
});

/** A stall at the end of Monday, with one upgrade on offer. */
function shopOffering(upgrade, rules) {
  const stall = scenario({ rules: { ...rules, week: { ...rules.week, upgrades: [upgrade] } } });
  Object.assign(stall.state, { score: 5000, step: rules.length - 1 });
  stall.play(NO_CLICK);
  return stall;
}

test('an upgrade goes by its figure in the rules', () => {
  const { state, play } = shopOffering('bag', { ...OVERTIME_1, upgrades: { extraBagPlaces: 1 } });
  play(CLICK.shop);
  expect(state.bag).toHaveLength(7);
});

test('an upgrade whose mechanic is not listed is an error that names it', () => {
  expect(() => shopOffering('awning', OVERTIME_1).play(CLICK.shop)).toThrow('"awning" is for sale');
});

describe('rules in the form that was first released', () => {
  const start = (rules) => bungeoppang.start(rules, { seed: 1, daily: false });

  test('setting or clearing `week` chooses the mode', () => {
    const { firstDays, ...week } = OVERTIME_1.week;
    const { rules } = start({ ...RELEASED_CLASSIC_1, week });
    expect(rules).toMatchObject({ mechanics: OVERTIME_1.mechanics, week: { firstDays }, moulds: 8 });
    expect(start({ ...OVERTIME_1, week: undefined }).rules.mechanics).toEqual(['griddle', 'counter', 'streak']);
  });

  test('a group of figures that lacks the newer ones plays as it did', () => {
    const { firstDrain, lastDrain, smallestOrder, largestFirstOrder, ...customers } = CLASSIC_1.customers;
    expect(start({ ...RELEASED_CLASSIC_1, customers })).toEqual(start(RELEASED_CLASSIC_1));
  });

  test('the table of habits has its released rows', () => {
    const colleague = { firstDay: 0, haste: 1, tipTimes: 1, extraOrder: 0, takesOnlyPerfect: false };
    expect(HABITS).toEqual({
      colleague,
      manager: { ...colleague, haste: 2, tipTimes: 2 },
      intern: { ...colleague, firstDay: 1, extraOrder: 3 },
      critic: { ...colleague, firstDay: 2, takesOnlyPerfect: true },
    });
  });
});
