import { Run } from '@out-of-order/engine';
import { describe, expect, test } from 'vitest';
import { CLASSIC_1 } from './classic.ts';
import { bungeoppang } from './game.ts';
import { bungeoppangModule } from './module.ts';
import { CLICK, FILLINGS, hasWon, isWaiting, NO_CLICK } from './stall.ts';
import { filled, scenario } from './testing/scenario.ts';

const gapsBetween = (entries) => entries.slice(1).map(({ step }, index) => step - entries[index].step);

test('there are three fillings, and a click selects one', () => {
  const { state, tub } = scenario();
  expect([...'csb'].map((letter) => tub(letter) && state.selected)).toEqual(['custard', 'sweet-potato', 'red-bean']);
  expect(FILLINGS).toHaveLength(3);
});

test('a mould goes empty, batter, cooking, ready, and burnt if neglected', () => {
  const { state, mould, mouldAfter, wait } = scenario();
  const seen = [() => {}, mould, mould, () => mouldAfter(180), () => wait(200), () => wait(300)].map((act) => {
    act();
    return [state.moulds[0].state, state.moulds[0].flipped];
  });
  expect(seen).toEqual([
    ['empty', false],
    ['batter', false],
    ['cooking', false],
    ['cooking', true],
    ['ready', true],
    ['burnt', true],
  ]);
  expect(state.moulds).toHaveLength(8);
});

describe('filling a mould', () => {
  test('a filling goes to the batter that has waited longest', () => {
    const { state, mould, tub } = scenario();
    for (const index of [2, 0, 1]) mould(index);
    tub('c');
    tub('s');
    expect(state.moulds.slice(0, 3).map(({ filling }) => filling)).toEqual(['sweet-potato', undefined, 'custard']);
  });

  test('a second click on the mould adds the selected one', () => {
    const { state, mould, tub } = scenario();
    tub('s');
    expect([mould(), mould()]).toEqual([['batter-poured'], ['filling-added']]);
    expect(state.moulds[0].filling).toBe('sweet-potato');
  });

  test.each([
    [419, 'filling-added'],
    [420, 'mould-scraped'],
  ])('batter left for %i steps: %s', (steps, event) => {
    const { mould, mouldAfter } = scenario();
    mould();
    expect(mouldAfter(steps)).toEqual([event]);
  });
});

describe('flipping bread', () => {
  test.each([
    [149, 'too-early', undefined],
    [150, 'bread-flipped', 0],
    [179, 'bread-flipped', 0],
    [180, 'bread-flipped', 1],
    [224, 'bread-flipped', 1],
    [225, 'bread-flipped', 0],
    [419, 'bread-flipped', 0],
    [420, 'mould-scraped', undefined],
  ])('after %i steps: %s, perfect %s', (steps, event, amount) => {
    const { mouldAfter, logOf } = filled();
    expect(mouldAfter(steps)).toEqual([event]);
    expect(logOf(event)[0].amount).toBe(amount);
  });

  test('too early changes nothing, so mashing gives bread, but never perfect bread', () => {
    const { mould, bag, logOf } = filled();
    while (logOf('bread-bagged').length === 0) mould();
    expect([logOf('too-early').length, bag()]).toEqual([298, 'b.......']);
  });
});

describe('bagging bread', () => {
  test.each([
    [180, 149, '.'],
    [180, 150, 'b'],
    [180, 179, 'b'],
    [180, 180, 'B'],
    [180, 224, 'B'],
    [180, 225, 'b'],
    [180, 419, 'b'],
    [180, 420, '.'],
    [225, 180, 'b'],
  ])('flipped after %i steps and lifted after %i, the bag holds "%s"', (first, second, bread) => {
    const { mouldAfter, bag } = filled();
    mouldAfter(first);
    mouldAfter(second);
    expect(bag()[0]).toBe(bread);
  });

  test('a full bag takes no more and says so, until a bread is thrown away', () => {
    const { state, mould, mouldAfter, play, bag } = filled({ bag: 'cccccccc' });
    mouldAfter(150);
    expect([mouldAfter(160), state.moulds[0].state]).toEqual([['bag-full'], 'ready']);
    expect([play(CLICK.bag + 2), play(CLICK.bag + 2)]).toEqual([['bread-binned'], ['nothing-to-bin']]);
    mould();
    expect(bag()).toBe('ccbccccc');
  });
});

test('a customer takes the bread that matches, the perfect first, and other bread stays', () => {
  const { customer, bag } = scenario({ bag: 'bcbsB', orders: ['2b', '1c', '1c'] });
  customer(0);
  expect(bag()).toBe('.cbs....');
  customer(1);
  expect([customer(2), customer(3), bag()]).toEqual([['nothing-to-serve'], ['nobody-there'], '..bs....']);
});

describe('an order is one filling and a quantity', () => {
  test('which counts down', () => {
    const { state, customer } = scenario({ bag: 'ss', orders: ['3s'] });
    customer();
    expect(state.customers[0]).toMatchObject({ status: 'waiting', quantity: 1 });
  });

  test('from one to three of any filling, and the first is of one', () => {
    const orders = new Set();
    for (let seed = 0; seed < 50; seed++) {
      const { state, wait } = scenario({ arrivals: true, seed });
      wait(1000);
      expect(state.customers[0].quantity).toBe(1);
      for (const { filling, quantity } of state.customers) orders.add(`${quantity} ${filling}`);
    }
    expect(orders.size).toBe(9);
  });
});

describe('points', () => {
  test.each([
    ['bb', 0, 300],
    ['bB', 0, 330],
    ['bb', 720, 248],
  ])('%s served after %i steps earns %i', (bag, steps, points) => {
    const { state, customer, wait } = scenario({ bag, orders: ['2b'] });
    wait(steps);
    customer();
    expect(state.score).toBe(points);
  });

  test('an unfinished order earns nothing, and its bread is lost', () => {
    const { state, customer, wait, bag } = scenario({ bag: 'BB', orders: ['3b'] });
    customer();
    expect([wait(1500), state.score, bag()]).toEqual([['customer-lost'], 0, '........']);
  });
});

test('burnt bread is never bagged, and a click scrapes the mould clean', () => {
  const { state, mouldAfter, bag } = filled();
  mouldAfter(180);
  expect([mouldAfter(500), bag()]).toEqual([['mould-scraped'], '........']);
  expect(state.moulds[0]).toEqual(state.moulds[1]);
});

test.each([
  [1375, 'order-completed'],
  [1376, 'nobody-there'],
])('patience falls, and at zero the customer leaves: served after %i steps, %s', (steps, event) => {
  const { wait, customer } = scenario({ bag: 'b', orders: ['1b'] });
  wait(steps);
  expect(customer().at(-1)).toBe(event);
});

describe('arrivals', () => {
  test.each([
    [0, 192, 288],
    [3000, 132, 198],
    [6000, 72, 108],
    [60_000, 72, 108],
  ])('at %i points they are %i to %i steps apart', (score, least, most) => {
    const gaps = Array.from({ length: 200 }, (_, seed) => {
      const { state, wait, logOf } = scenario({ arrivals: true, seed });
      state.score = score;
      wait(900);
      return gapsBetween(logOf('customer-arrived'));
    }).flat();
    expect([Math.min(...gaps), Math.max(...gaps)]).toEqual([least, most]);
  });

  test('an empty counter refills in half a second, and a full one makes arrivals wait', () => {
    const { state, wait, customer, logOf } = scenario({ arrivals: true, bag: 'bcs' });
    wait(1);
    customer();
    wait(1300);
    expect(gapsBetween(logOf('customer-arrived'))[0]).toBe(31);
    expect([logOf('customer-arrived').length, state.customers.every(isWaiting)]).toEqual([5, true]);
  });
});

test('patience falls twice as fast at the end as at the start', () => {
  const lostInAStep = (step) => {
    const { state, wait } = scenario({ orders: ['1b'] });
    state.step = step;
    wait(1);
    return 150_000 - state.customers[0].patience;
  };
  expect([0, 3599, 7199].map(lostInAStep)).toEqual([100, 150, 200]);
});

describe('the target and the clock', () => {
  test.each([
    [151, false],
    [150, true],
  ])('%i short, an order of 150 wins: %s', (short, wins) => {
    const { state, customer } = scenario({ bag: 'bb', orders: ['1b', '1b'] });
    state.score = CLASSIC_1.target - short;
    expect([customer(0).includes('target-reached'), hasWon(state), bungeoppang.isOver(state)]).toEqual([
      wins,
      wins,
      false,
    ]);
    expect(customer(1).includes('target-reached')).toBe(!wins);
  });

  test('time runs out after two minutes', () => {
    const { state, wait } = scenario();
    wait(7199);
    expect(bungeoppang.isOver(state)).toBe(false);
    expect([wait(1), bungeoppang.isOver(state), hasWon(state)]).toEqual([['time-up'], true, false]);
  });
});

function watchBot(skill, onStep) {
  const run = new Run(bungeoppang, { variant: 'classic', seed: 9 });
  const bot = bungeoppangModule.bots[skill](run.state);
  while (!run.isOver) {
    const input = bot();
    run.step(input);
    onStep(run.state, input);
  }
}

test('two players on one seed meet the same customers', () => {
  const [novices, experts] = ['novice', 'expert'].map((skill) => {
    const orders = [];
    watchBot(skill, ({ customers }) => {
      for (const { serial, filling, ordered } of customers.filter(isWaiting)) orders[serial - 1] = [filling, ordered];
    });
    return orders;
  });
  expect(experts.slice(0, novices.length)).toEqual(novices);
});

test("the expert's hands are its limit: four clicks a second, and a counter that is seldom empty", () => {
  const clicks = [];
  let emptySteps = 0;
  watchBot('expert', ({ step, customers }, input) => {
    if (input !== NO_CLICK) clicks.push({ step });
    if (!customers.some(isWaiting)) emptySteps++;
  });
  expect(Math.min(...gapsBetween(clicks))).toBe(15);
  expect(emptySteps / 7200).toBeLessThan(0.1);
});
