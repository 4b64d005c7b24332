import { seconds } from '@out-of-order/engine';
import { describe, expect, test } from 'vitest';
import { rulesOf } from './game.ts';
import { patienceShare } from './mechanics/counter.ts';
import { isOrderHidden } from './mechanics/whispers.ts';
import { scenario } from './testing/scenario.ts';

const lunch = (department, options = {}) => scenario({ rules: rulesOf(`career-${department}-lunch`, 1), ...options });

/** The steps from filling a mould until it is golden. */
function timeToGolden(stall, mould) {
  stall.mould(mould);
  stall.mould(mould);
  let steps = 1;
  while (!stall.wait(1).includes('perfect-moment')) steps++;
  return steps;
}

test('at closing, what is bagged or still cooking is sold, and bare batter is not', () => {
  const stall = lunch('post-room', { bag: 'bB' });
  stall.wait(stall.state.rules.length - 4);
  for (const mould of [0, 0, 1]) stall.mould(mould);
  expect(stall.wait(1)).toEqual(['time-up', 'leftovers-sold']);
  expect(stall.state.score).toBe(3 * 20);
});

describe('a team’s order', () => {
  test('is announced, and then comes as announced', () => {
    const stall = lunch('sales');
    stall.wait(seconds(18) - 1);
    const [rang] = stall.logOf('team-rang');
    expect(rang.step).toBe(seconds(8));
    expect(stall.wait(1)).toEqual(['customer-arrived']);
    const filling = stall.state.rules.fillings[rang.subject];
    expect(stall.state.customers[0]).toMatchObject({ kind: 'team-order', quantity: 6, filling });
  });

  test('waits for a place at a full counter', () => {
    const stall = lunch('sales', { orders: ['1b', '1b', '1b', '1b'], bag: 'b' });
    stall.wait(seconds(19));
    expect(stall.logOf('customer-arrived')).toEqual([]);
    stall.customer(2);
    expect(stall.state.customers[2]).toMatchObject({ kind: 'team-order', status: 'waiting' });
  });
});

describe('the hot mould', () => {
  test('takes about a third of the time that the same flame takes in another', () => {
    const [hot, plain] = [0, 1].map((mould) => timeToGolden(lunch('studio'), mould));
    expect(hot).toBe(Math.floor(0.35 * plain));
  });

  test('moves to the mould that was announced two seconds before', () => {
    const stall = lunch('studio');
    stall.wait(stall.state.rules.length);
    const told = stall.logOf('heat-announced').map(({ step, subject }) => [step + seconds(2), subject]);
    expect(told).toHaveLength(5);
    expect(stall.logOf('heat-moved').map(({ step, subject }) => [step, subject])).toEqual(told);
  });
});

test('a whispered order is hidden, and asking again shows it for a fifth of their patience', () => {
  const stall = lunch('archives', { arrivals: true });
  const [customer] = stall.state.customers;
  stall.wait(1);
  expect(stall.customer()).toEqual(['nothing-to-serve']);
  expect(stall.wait(seconds(3))).toContain('order-hidden');
  expect(isOrderHidden(stall.state, 0)).toBe(true);

  const before = patienceShare(stall.state.rules, customer);
  expect(stall.customer()).toContain('order-repeated');
  expect(isOrderHidden(stall.state, 0)).toBe(false);
  expect(before - patienceShare(stall.state.rules, customer)).toBeCloseTo(0.2, 2);
});

test('in the row without power bread waits, and cooks once the power is back', () => {
  const stall = lunch('server-room');
  for (const mould of [0, 0, 4, 4]) stall.mould(mould);
  stall.wait(seconds(8));
  expect([0, 4].map((mould) => stall.state.moulds[mould].state)).toEqual(['burnt', 'cooking']);
  expect(stall.state.moulds[4].cookingTime).toBe(0);
  expect(stall.logOf('power-flickered')).toMatchObject([{ step: seconds(7), subject: 0 }]);
  stall.wait(seconds(9));
  expect(stall.state.moulds[4].state).toBe('burnt');
});

describe('the critic', () => {
  function withCritic(bread) {
    const stall = lunch('boardroom', { arrivals: true });
    stall.wait(1);
    Object.assign(stall.state.bag[0], { filling: stall.state.customers[0].filling, ...bread });
    return stall;
  }

  test('takes only perfect bread, which raises the review', () => {
    expect(withCritic({ isPerfect: false }).customer()).toEqual(['nothing-to-serve']);
    const stall = withCritic({ isPerfect: true });
    expect(stall.customer()).toContain('critic-pleased');
    expect(stall.state.review.points).toBe(1);
  });

  test('a good review raises every price, and a wait that is too long lowers it', () => {
    const [plain, praised] = [0, 5].map((points) => {
      const stall = withCritic({ isPerfect: true });
      stall.state.review.points = points;
      stall.customer();
      return stall.state.score;
    });
    expect(praised).toBe(Math.floor(1.5 * plain));

    const stall = withCritic({});
    stall.state.review.points = 3;
    stall.wait(seconds(26));
    expect(stall.logOf('critic-displeased')).toMatchObject([{ subject: 2 }]);
  });
});
